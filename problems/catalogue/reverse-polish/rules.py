from random import Random

MOST_TOKENS, LARGEST = 10_000, 200
MOST_NUMBERS = (MOST_TOKENS + 1) // 2
OPERATORS = ("+", "-", "*", "/")
NUMBERS = {str(number) for number in range(-LARGEST, LARGEST + 1)}


def result_of(left: int, right: int, operator: str) -> int | None:
    """None if it divides by 0, or does not fit in 32 bits."""
    if operator == "/":
        result = int(left / right) if right else None
    else:
        result = {"+": left + right, "-": left - right, "*": left * right}[operator]
    return result if result is not None and -(2**31) <= result < 2**31 else None


def validate(tokens: list[str]) -> None:
    if not 1 <= len(tokens) <= MOST_TOKENS:
        raise ValueError(f"tokens must have 1 to {MOST_TOKENS:,} strings, not {len(tokens):,}")
    values: list[int] = []
    for index, token in enumerate(tokens):
        if token in NUMBERS:
            values.append(int(token))
            continue
        if token not in OPERATORS:
            raise ValueError(
                f"tokens[{index}] must be +, -, *, / or a plainly written whole number "
                f"from {-LARGEST} to {LARGEST}"
            )
        if len(values) < 2:
            raise ValueError(f"the {token} at tokens[{index}] needs two values before it")
        right, left = values.pop(), values.pop()
        if (result := result_of(left, right, token)) is None:
            fault = "divides by 0" if right == 0 else "has a result that does not fit in 32 bits"
            raise ValueError(f"the {token} at tokens[{index}] {fault}")
        values.append(result)
    if len(values) > 1:
        raise ValueError(f"tokens must form one expression, not {len(values):,}")


def expression(rng: Random, count: int, largest: int, chance_of_number: float) -> list[str]:
    """Of `count` numbers. A long one mostly adds, lest dividing wipe out all that came before."""
    weights = [10, 10, 1, 1] if count > 20 else [2, 2, 2, 3]
    tokens: list[str] = []
    values: list[int] = []
    while count or len(values) > 1:
        if len(values) < 2 or (count and rng.random() < chance_of_number):
            values.append(rng.randint(-largest if rng.random() < 0.6 else 0, largest))
            tokens.append(str(values[-1]))
            count -= 1
            continue
        (operator,) = rng.choices(OPERATORS, weights)
        if (result := result_of(values[-2], values[-1], operator)) is not None:
            values[-2:] = [result]
            tokens.append(operator)
    return tokens


def generate(rng: Random, size: float) -> tuple[list[str]]:
    chance_of_number = rng.choice([0, 0.5, 0.5, 1])
    largest = rng.choice([9, 20, LARGEST])
    count = min(MOST_NUMBERS, rng.randint(1, 4) + round(8 * size + MOST_NUMBERS * size**8))
    return (expression(rng, count, largest, chance_of_number),)
