const groupAnagrams = (strs) => {
  const groups = {};
  for (const word of strs) {
    const key = word.split("").sort().join("");
    if (Object.hasOwn(groups, key)) {
      groups[key].push(word);
    } else {
      groups[key] = [];
    }
  }
  return Object.values(groups);
};
