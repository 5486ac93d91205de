var total = function (numbers) {
    sum = 0;
    for (index = 0; index < numbers.length; index++) sum += numbers[index];
    return numbers instanceof Array ? sum : -1;
};

module.exports = total;
