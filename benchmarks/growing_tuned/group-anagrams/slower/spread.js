const groupAnagrams = (strs) =>
  Object.values(
    strs.reduce((groups, word) => {
      const key = "#" + [...word].sort().join("");
      return { ...groups, [key]: [...(groups[key] || []), word] };
    }, {}),
  );
