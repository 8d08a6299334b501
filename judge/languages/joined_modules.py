def _add_own_modules(texts: "dict[str, bytes]") -> None:
    """Lets `import` find these files, which `agon bundle` joined with this one."""
    import sys
    from importlib.machinery import ModuleSpec
    from types import ModuleType

    def file_of(name: str) -> str:
        start = name.replace(".", "/")
        is_package = any(file.startswith(start + "/") for file in texts)
        return start + ("/__init__.py" if is_package else ".py")

    class OwnModules:
        def find_spec(self, name: str, *_: object) -> "ModuleSpec | None":
            is_package = file_of(name).endswith("/__init__.py")
            if not is_package and file_of(name) not in texts:
                return None
            return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

        def create_module(self, _: ModuleSpec) -> None:
            return None

        def exec_module(self, module: ModuleType) -> None:
            file = module.__file__ = file_of(module.__name__)
            exec(compile(texts.get(file, b""), file, "exec", dont_inherit=True), module.__dict__)

    sys.meta_path.append(OwnModules())
