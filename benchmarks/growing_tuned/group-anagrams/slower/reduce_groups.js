var groupAnagrams = function(strs) {
    return strs.reduce((groups, word) => {
        const key = word.split("").sort().join("");
        const group = groups.find(g => g.key === key);
        if (group) group.words.push(word);
        else groups.push({key, words: [word]});
        return groups;
    }, []).map(g => g.words);
};
