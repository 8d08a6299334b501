"""Prints Rust code that uses every public item of a crate, from rustdoc's JSON (format 57).

Usage: list_items.py CRATE.json

The code compiles as long as the crate only adds. A construct that this script does not know stops
it, so that no item is left out in silence.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]

# Stable code cannot rely on the compiler's own traits. The last is in `shared_api.rs`.
LEFT_OUT = {"Drop", "Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}
LEFT_OUT |= {"From<agon_sandbox::Error>"}

# Where the path of a definition is private, or its last name would be unclear.
SPELLINGS = {
    "agon_sandbox::types::Error": "agon_sandbox::Error",
    "core::error::Error": "std::error::Error",
    "core::result::Result": "std::result::Result",
    "serde_core::de::Deserialize": "DeserializeOwned",
    "std::io::error::Error": "std::io::Error",
    "std::io::error::Result": "std::io::Result",
}

IMPORTS = {
    "Add": "std::ops",
    "Arc": "std::sync",
    "Debug": "std::fmt",
    "DeserializeOwned": "serde::de",
    "Display": "std::fmt",
    "Duration": "std::time",
    "File": "std::fs",
    "Path": "std::path",
    "PathBuf": "std::path",
    "Read": "std::io",
    "RefUnwindSafe": "std::panic",
    "Serialize": "serde",
    "UnwindSafe": "std::panic",
    "Write": "std::io",
}


def only(node: Node) -> tuple[str, Any]:
    """The kind and the content of one of rustdoc's tagged values."""
    [(kind, content)] = node.items()
    return kind, content


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def is_exhaustive(item: Node) -> bool:
    return "non_exhaustive" not in item["attrs"]


class Crate:
    def __init__(self, document: Node) -> None:
        self.document = document
        self.root = self.item(document["root"])
        _, module = only(self.root["inner"])
        self.exports = [self.item(use)["inner"]["use"] for use in module["items"]]
        self.exports.sort(key=lambda export: export["name"])
        self.own_type = ""

    def item(self, number: int) -> Node:
        item: Node = self.document["index"][str(number)]
        return item

    def path(self, path: Node) -> str:
        parts = self.document["paths"][str(path["id"])]["path"]
        name: str = SPELLINGS.get("::".join(parts), parts[-1])
        if not path["args"] or name == "DeserializeOwned":
            return name
        kind, arguments = only(path["args"])
        if kind == "parenthesized":
            inputs = ", ".join(map(self.type, arguments["inputs"]))
            return f"{name}({inputs}){self.result(arguments)}"
        words = [each.get("lifetime") or self.type(each["type"]) for each in arguments["args"]]
        for each in arguments["constraints"]:
            words.append(f"{each['name']} = {self.type(each['binding']['equality']['type'])}")
        return f"{name}<{', '.join(words)}>" if words else name

    def bounds(self, bounds: list[Node]) -> str:
        words = (each.get("outlives") or self.path(each["trait_bound"]["trait"]) for each in bounds)
        return " + ".join(words)

    def type(self, node: Node) -> str:
        kind, content = only(node)
        match kind:
            case "resolved_path":
                return self.path(content)
            case "primitive" | "generic":
                return self.own_type if content == "Self" else str(content)
            case "tuple":
                return f"({''.join(self.type(each) + ',' for each in content)})"
            case "slice":
                return f"[{self.type(content)}]"
            case "array":
                return f"[{self.type(content['type'])}; {content['len']}]"
            case "borrowed_ref":
                mutable = "mut" if content["is_mutable"] else ""
                return f"&{content['lifetime'] or ''} {mutable} {self.pointee(content['type'])}"
            case "impl_trait":
                return f"impl {self.bounds(content)}"
            case "dyn_trait":
                words = [self.path(each["trait"]) for each in content["traits"]]
                return "dyn " + " + ".join(filter(None, [*words, content["lifetime"]]))
        sys.exit(f"unknown kind of type: {kind}")

    def pointee(self, node: Node) -> str:
        return f"({self.type(node)})" if "dyn_trait" in node else self.type(node)

    def result(self, signature: Node) -> str:
        return f" -> {self.type(signature['output'])}" if signature["output"] else ""

    def parameters(self, generics: Node) -> list[str]:
        assert not generics["where_predicates"], generics
        words = []
        for each in generics["params"]:
            kind, content = only(each["kind"])
            if kind == "lifetime":
                words.append(each["name"])
            elif not content["is_synthetic"]:
                words.append(f"{each['name']}: {self.bounds(content['bounds'])}".rstrip(": "))
        return words

    def function(self, item: Node, callee: str) -> str:
        """A function with the released signature, which calls today's."""
        function = item["inner"]["function"]
        generics = self.parameters(function["generics"])
        result = self.result(function["sig"])
        inputs = {name: self.type(each) for name, each in function["sig"]["inputs"]}
        # Only in a method does an unnamed lifetime of the result mean that of `self`.
        if inputs.get("self", "").startswith("& ") and re.search(r"& |'_", result):
            generics.insert(0, "'this")
            inputs["self"] = inputs["self"].replace("& ", "&'this ", 1)
            result = result.replace("& ", "&'this ").replace("'_", "'this")
        # A parameter may be a pattern, such as `(input, typed)`.
        names = ["_".join(re.findall(r"\w+", name)) for name in inputs]
        names = ["this" if name == "self" else name for name in names]
        typed = ", ".join(map("{}: {}".format, names, inputs.values()))
        const = "const" if function["header"]["is_const"] else ""
        head = f"{const} fn call_{item['name']}<{', '.join(generics)}>({typed}){result}"
        return f"{head} {{ {callee}({', '.join(names)}) }}"

    def fields(self, kind: Node | str) -> tuple[list[tuple[str, str]], bool]:
        """The name and type of each public field, and whether there is no other."""
        if isinstance(kind, str):
            return [], True
        shape, content = only(kind)
        numbers = content if shape == "tuple" else content["fields"]
        items = [self.item(number) for number in numbers if number is not None]
        is_whole = None not in numbers if shape == "tuple" else not content["has_stripped_fields"]
        return [(each["name"], self.type(each["inner"]["struct_field"])) for each in items], is_whole

    def structure(self, item: Node) -> Iterator[str]:
        shape = item["inner"]["struct"]["kind"]
        fields, is_whole = self.fields(shape)
        if fields:
            uses = "".join(f"has_type::<{kind}>(this.{name});" for name, kind in fields)
            yield f"fn fields(this: {self.own_type}) {{ {uses} }}"
        if is_whole and is_exhaustive(item):
            if "tuple" in shape:
                values = "(" + "any(), " * len(fields) + ")"
            else:
                values = "{" + ", ".join(f"{name}: any()" for name, _ in fields) + "}"
            yield f"fn literal() -> {self.own_type} {{ {item['name']} {values} }}"

    def enumeration(self, item: Node) -> Iterator[str]:
        arms = []
        for variant in map(self.item, item["inner"]["enum"]["variants"]):
            kind = variant["inner"]["variant"]["kind"]
            fields, _ = self.fields(kind)
            rest = [] if is_exhaustive(variant) else [".."]
            names = [f"field_{name}" if name.isdigit() else name for name, _ in fields]
            pattern = f"{item['name']}::{variant['name']}"
            if "tuple" in kind:
                pattern += f"({', '.join(names + rest)})"
            elif "struct" in kind or rest:
                pattern += f"{{ {', '.join(names + rest)} }}"
            uses = map("has_type::<{}>({});".format, (each for _, each in fields), names)
            arms.append(f"{pattern} => {{ {''.join(uses)} }}")
        if not is_exhaustive(item):
            arms.append("_ => {}")
        yield f"fn variants(this: {self.own_type}) {{ match this {{ {''.join(arms)} }} }}"

    def implementations(self, item: Node) -> Iterator[str]:
        traits = []
        for number in only(item["inner"])[1]["impls"]:
            block = self.item(number)["inner"]["impl"]
            if block["blanket_impl"] or block["is_negative"]:
                continue
            if block["trait"]:
                traits.append(self.path(block["trait"]))
                continue
            for member in map(self.item, block["items"]):
                path = f"{item['name']}::{member['name']}"
                if constant := member["inner"].get("assoc_const"):
                    yield f"const {member['name']}: {self.type(constant['type'])} = {path};"
                else:
                    yield self.function(member, path)
        bounds = " + ".join(sorted(set(traits) - LEFT_OUT))
        yield f"fn traits() where {self.own_type}: {bounds} {{}}"

    def export(self, name: str, item: Node) -> str:
        assert item["name"] == name, f"{name} is exported under another name"
        kind, content = only(item["inner"])
        if kind == "function":
            return self.function(item, name)
        generics = ", ".join(self.parameters(content["generics"]))
        if kind == "type_alias":
            head = f"fn {snake_case(name)}_alias<{generics}>(this: *const {name}<{generics}>)"
            return f"{head} -> *const {self.pointee(content['type'])} {{ this }}"
        assert generics in ("", "'a"), f"{name} has unknown parameters"
        self.own_type = f"{name}<{generics}>"
        shape = {"struct": self.structure, "enum": self.enumeration}[kind]
        functions = "\n".join([*shape(item), *self.implementations(item)])
        functions = re.sub(r"'a\b", "'static", functions) if generics else functions
        return f"mod {snake_case(name)} {{ use super::*;\n\n{functions} }}"

    def code(self) -> str:
        index = self.document["index"]
        own = [each for each in self.exports if str(each["id"]) in index]
        body = "\n\n".join(self.export(each["name"], self.item(each["id"])) for each in own)
        body = body.replace("<>", "")
        names = ", ".join(each["name"] for each in self.exports)
        imports = "".join(
            f"use {module}::{name};\n"
            for name, module in IMPORTS.items()
            if re.search(rf"\b{name}\b", body)
        )
        return (
            f"//! The public items of `{self.root['name']}`. Written by `list_items.py`.\n\n"
            "#![allow(unused, unreachable_patterns, clippy::all)]\n\n"
            f"{imports}\nuse {self.root['name']}::{{{names}}};\n\n"
            f"use crate::items::{{any, has_type}};\n\n{body}"
        )


if __name__ == "__main__":
    print(Crate(json.loads(Path(sys.argv[1]).read_text())).code())
