var groupAnagrams = function(strs) {
    const groups = strs.reduce((acc, word) => {
        const key = '#' + word.split('').sort().join('');
        return { ...acc, [key]: [...(acc[key] || []), word] };
    }, {});
    return Object.values(groups);
};
