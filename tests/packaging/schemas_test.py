"""Holds the schemas, as Python's jsonschema reads them, against Kiln's own readers."""

import json
import re
import unittest

from command_line import KilnTest
from jsonschema import Draft7Validator

FILES = {"pipeline": "pipeline.json", "platform": "platform.json", "publish": "publish.json", "serve": "serve.json",
         "settings": "packages/Core.source/a.txt.kiln"}

GOOD = [
    ("platform", ["ps3", "Nintendo Switch"]),
    ("pipeline", {"$schema": ".schemas/pipeline.schema.json",
                  "png": {"processor": "texture", "type": "texture", "settings": {"format": "bc7", "maxSize": None}},
                  "png.ps3": {"settings": {"format": "astc6x6"}},
                  "ink": {"command": ["ink", "{input}"], "extension": "json", "timeout": 1.5},
                  "txt": {"path": "stamp.js", "arguments": ["plain"], "extraEnvironment": {"A": 1},
                          "inputs": ["tables/*.csv"], "passEnvironment": ["MODE"]}}),
    ("settings", {"$schema": "x", "texture": {"usage": "normal"}, "sound.ps3": {"channels": 1},
                  "shader": {"includePaths": "lib"}, "resource": {"ship": True}}),
    ("publish", {"$schema": "x", "name": "My Game", "budgets": {"Core": "1.5 GiB", "Core.ps3": 4096}, "patches": 2,
                 "compress": ["zstd"], "presets": {"Beta": {"target": "beta", "platforms": ["ps3"]}}}),
    ("serve", {"$schema": "x", "staticConfig": {"staticPort": 0, "webRoot": "site"},
               "controlConfig": {"allowedOrigins": ["http://localhost:5173"]}}),
]

BAD = [
    ("platform", {}), ("platform", ["a.b"]), ("platform", [3]),
    ("pipeline", {"png": {}}),
    ("pipeline", {"png": {"processor": "textur"}}),
    ("pipeline", {"png": {"processor": "texture", "settings": {"sampleRate": 8000}}}),
    ("pipeline", {"png": {"processor": "texture"}, "png.ps3": {"settings": {"format": "bc9"}}}),
    ("pipeline", {"ink": {"command": "ink a b"}}),
    ("pipeline", {"ink": {"command": []}}),
    ("pipeline", {"ink": {"command": ["ink"], "suppressStdio": True}}),
    ("pipeline", {"txt": {"path": "a.js", "timeout": 0}}),
    ("pipeline", {"art/png": {"processor": "copy"}}),
    ("settings", {"textures": {}}), ("settings", {"ship": False}),
    ("settings", {"texture": {"maxSize": 0}}), ("settings", {"texture.ps3": {"maxSize": 1.5}}),
    ("settings", {"texture": {"mipmaps": None}}),
    ("publish", {"stagin": "x"}), ("publish", {"target": "../up"}), ("publish", {"budgets": {"Core": "big"}}),
    ("publish", {"patches": -1}), ("publish", {"compress": ["rar"]}), ("publish", {"presets": {"A": {"name": "x"}}}),
    ("serve", {"staticPort": 1}), ("serve", {"staticConfig": {"staticPort": 70000}}),
]


class SchemasTest(KilnTest):
    def setUp(self):
        super().setUp()
        self.kiln("init")
        (self.root / "platform.json").write_text('["ps3"]')
        (self.root / "packages/Core.source/a.txt").write_text("a")

    def schema(self, kind):
        return json.loads((self.root / f".schemas/{kind}.schema.json").read_text())

    def complaint(self, kind, value):
        """What Kiln says against the file, or nothing."""
        file = self.root / FILES[kind]
        before = file.read_text() if file.exists() else "{}"
        file.write_text(json.dumps(value))
        # Only serving reads serve.json, and a good file would have it run for ever.
        run = self.run_kiln("serve" if kind == "serve" else "status")
        file.write_text(before)
        return run.stderr if run.returncode == 1 and FILES[kind] in run.stderr else ""

    def test_each_is_a_valid_schema_that_the_editor_is_told_of(self):
        mapped = json.loads((self.root / ".vscode/settings.json").read_text())["json.schemas"]
        self.assertEqual(len(mapped), len(FILES))
        for entry in mapped:
            Draft7Validator.check_schema(json.loads((self.root / entry["url"]).read_text()))

    def test_good_files_pass_both(self):
        for kind, value in GOOD + [(kind, json.loads((self.root / FILES[kind]).read_text()))
                                   for kind in ("pipeline", "publish")]:
            with self.subTest(value=value):
                Draft7Validator(self.schema(kind)).validate(value)
                if kind == "serve":
                    self.assertIn('"last"', self.complaint(kind, value | {"last": {}}))
                else:
                    self.assertEqual(self.complaint(kind, value), "")

    def test_bad_files_fail_both(self):
        for kind, value in BAD:
            with self.subTest(value=value):
                self.assertFalse(Draft7Validator(self.schema(kind)).is_valid(value))
                self.assertIn("error", self.complaint(kind, value))

    def test_every_offered_value_of_a_setting_is_read(self):
        schema = self.schema("settings")
        offers = {(section, name): spec.get("enum", []) + [spec[key] for key in ("default", "minimum", "maximum")
                                                           if key in spec]
                  for section, definition in schema["definitions"].items()
                  for name, spec in definition["properties"].items()}
        self.assertIn("astc6x6", offers["texture", "format"])
        for index in range(max(map(len, offers.values()))):
            file = {}
            for (section, name), values in offers.items():
                if index < len(values):
                    file.setdefault(section, {})[name] = values[index]
            Draft7Validator(schema).validate(file)
            self.assertEqual(self.complaint("settings", file), "")

    def test_they_have_the_keys_that_the_readers_list(self):
        publish, serve = self.schema("publish")["properties"], self.schema("serve")["properties"]
        for kind, value, offered in [
                ("publish", {"?": 1}, publish),
                ("publish", {"presets": {"A": {"?": 1}}}, publish["presets"]["additionalProperties"]["properties"]),
                ("serve", {"?": 1}, serve),
                *(("serve", {name: {"?": 1}}, serve[name]["properties"]) for name in serve if name != "$schema")]:
            listed = re.search(r": ([\w, ]+)\.$", self.complaint(kind, value).strip())[1].split(", ")
            self.assertEqual(set(offered) - {"$schema", "channel"}, set(listed), "See core/project/config_fields.cpp")

    def test_renewing_them_leaves_the_editors_settings_alone(self):
        fresh = self.schema("settings")
        (self.root / ".schemas/settings.schema.json").write_text("{}")
        (self.root / ".vscode/settings.json").write_text("{/* mine */}")
        self.kiln("schemas", "--dry-run")
        self.assertEqual(self.schema("settings"), {})

        run = self.run_kiln("schemas")

        self.assertEqual(self.schema("settings"), fresh)
        self.assertEqual((self.root / ".vscode/settings.json").read_text(), "{/* mine */}")
        self.assertIn('"json.schemas"', run.stderr)


if __name__ == "__main__":
    unittest.main()
