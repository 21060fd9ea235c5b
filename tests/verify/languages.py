"""Writes, in each starter's language, a function that knows the answers to a few requests.

It gives one only if every value of the request reached it whole and in order.
"""

import json
import re


class Python:
    chatter = "print('hi', end='')"
    fails = "raise ValueError('a \"bad\" card')"
    spoils_hand = "hand.reverse()"
    comparisons = " and "

    def name(self, key):
        return key

    def item(self, values, place, of_numbers):
        return f"{values}[{place}]"

    def field(self, deal, key):
        return f'{deal}["{key}"]'

    def length(self, values, of_numbers):
        return f"len({values})"

    def equals(self, name, value):
        return f"{name} == {self.literal(value)}"

    def literal(self, value):
        return repr(value)

    def returns(self, op, value):
        return f"return {self.literal(value)}"

    def when(self, condition, steps):
        return f"if {condition}: {'; '.join(steps)}"

    def checks(self, name, value):
        """Conditions that all hold only if `name` has this value."""
        if isinstance(value, dict):
            for key, each in value.items():
                yield from self.checks(self.field(name, key), each)
        elif isinstance(value, list):
            of_numbers = name == "scores"
            yield f"{self.length(name, of_numbers)} == {len(value)}"
            for place, each in enumerate(value):
                yield from self.checks(self.item(name, place, of_numbers), each)
        else:
            yield self.equals(name, value)

    def given(self, arguments, *steps):
        checks = (self.checks(self.name(key), value) for key, value in arguments.items())
        return self.when(self.comparisons.join(c for each in checks for c in each), steps)

    def filled_in(self, text, op, steps):
        """They go before the line that skips the op."""
        place = re.search(rf"^([ \t]+)return .* (#|//) {op}$", text, re.MULTILINE)
        body = "".join(f"{place[1]}{self.statement(step)}\n" for step in steps)
        return text[: place.start()] + body + text[place.start() :]

    def statement(self, step):
        return step


class JavaScript(Python):
    chatter = "process.stdout.write('hi')"
    fails = "throw new Error('a \"bad\" card')"
    comparisons = " && "

    def field(self, deal, key):
        return f"{deal}.{key}"

    def length(self, values, of_numbers):
        return f"{values}.length"

    def equals(self, name, value):
        return f"{name} === {self.literal(value)}"

    def literal(self, value):
        return json.dumps(value)

    def when(self, condition, steps):
        return f"if ({condition}) {{ {'; '.join(steps)}; }}"

    def statement(self, step):
        return f"{step};"


class Ruby(JavaScript):
    chatter = "print 'hi'"
    fails = "raise NotImplementedError, 'a \"bad\" card'"
    spoils_hand = "hand.each(&:reverse!).reverse!"

    def field(self, deal, key):
        return f"{deal}[:{key}]"

    def literal(self, value):
        return json.dumps(value).replace("null", "nil")

    def when(self, condition, steps):
        return f"if {condition} then {'; '.join(steps)} end"


class Java(JavaScript):
    chatter = 'System.out.print("hi")'
    fails = r'throw new AssertionError("a \"bad\" card")'
    spoils_hand = "Collections.reverse(hand)"

    def name(self, key):
        return key.replace("_deal", "Deal")

    def item(self, values, place, of_numbers):
        return f"{values}[{place}]" if of_numbers else f"{values}.get({place})"

    def field(self, deal, key):
        return f"{deal}.{key.replace('throws', 'thrown')}"

    def length(self, values, of_numbers):
        return f"{values}.length" if of_numbers else f"{values}.size()"

    def equals(self, name, value):
        literal = self.literal(value)
        return f"{name}.equals({literal})" if isinstance(value, str) else f"{name} == {literal}"

    def literal(self, value):
        if isinstance(value, dict):
            pairs = [each for pair in value.items() if pair[1] is not None for each in pair]
            return f"Map.of({', '.join(map(self.literal, pairs))})"
        if isinstance(value, list):
            items = ", ".join(map(self.literal, value))
            return f"new int[] {{{items}}}" if _is_of_numbers(value) else f"List.of({items})"
        return json.dumps(value)


class Cpp(JavaScript):
    chatter = 'printf("hi")'
    fails = r'throw std::runtime_error("a \"bad\" card")'
    spoils_hand = "hand.clear()"

    def length(self, values, of_numbers):
        return f"{values}.size()"

    def equals(self, name, value):
        return f"{name} == {self.literal(value)}"

    def literal(self, value):
        if isinstance(value, dict):
            return f"{{{', '.join(map(self.literal, value.values()))}}}"
        if not isinstance(value, list):
            return "std::nullopt" if value is None else json.dumps(value)
        is_nested = value and isinstance(value[0], list)
        kind = "std::vector<int>" if _is_of_numbers(value) else "" if is_nested else "Words"
        return f"{kind}{{{', '.join(map(self.literal, value))}}}"

    def returns(self, op, value):
        kind = f"{op.capitalize()}Reply" if isinstance(value, dict) else ""
        return f"return {kind}{self.literal(value)}"


class Go(Cpp):
    chatter = 'fmt.Print("hi")'
    fails = r'panic("a \"bad\" card")'
    spoils_hand = 'hand[0] = ""'

    name = Java.name
    length = Python.length

    def field(self, deal, key):
        return f"{deal}.{key.capitalize()}"

    def literal(self, value):
        if isinstance(value, dict):
            pairs = (f'"{key}": {self.literal(each)}' for key, each in value.items())
            return f"reply{{{', '.join(pairs)}}}"
        if value is None or value == []:
            return "nil"
        if not isinstance(value, list):
            return json.dumps(value)
        kind = {int: "int", str: "string", list: "[]string"}[type(value[0])]
        return f"[]{kind}{{{', '.join(map(self.literal, value))}}}"

    def returns(self, op, value):
        return f"return {self.literal(value)}, nil"


def _is_of_numbers(values):
    return bool(values) and isinstance(values[0], int)


LANGUAGES = {
    "python": Python(),
    "javascript": JavaScript(),
    "java": Java(),
    "cpp": Cpp(),
    "go": Go(),
    "ruby": Ruby(),
}
