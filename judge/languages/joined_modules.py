def _add_own_modules(texts):
    import importlib.machinery
    import sys

    class OwnModules:
        def find_spec(self, name, path=None, target=None):
            start = name.replace(".", "/")
            is_package = any(file.startswith(start + "/") for file in texts)
            if not is_package and start + ".py" not in texts:
                return None
            file = start + ("/__init__.py" if is_package else ".py")
            return importlib.machinery.ModuleSpec(name, self, origin=file, is_package=is_package)

        def create_module(self, spec):
            return None

        def exec_module(self, module):
            file = module.__file__ = module.__spec__.origin
            exec(compile(texts.get(file, b""), file, "exec", dont_inherit=True), module.__dict__)

    sys.meta_path.append(OwnModules())
