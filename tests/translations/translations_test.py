"""Every string in the source has a finished translation, with the same placeholders."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

CHECKOUT = Path(__file__).resolve().parents[2]
REMEDY = "Run `packaging/dev make update_translations`, then translate what is unfinished."


def messages(path):
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment")): message
            for context in ElementTree.parse(path).iter("context") for message in context.iter("message")}


def forms(message):
    translation = message.find("translation")
    if translation.get("type"):
        return [""]
    return [form.text or "" for form in translation.findall("numerusform") or [translation]]


def placeholders(text):
    return set(re.findall(r"%L?(\d+)", text))


class TranslationsTest(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        with tempfile.TemporaryDirectory() as folder:
            found = Path(folder, "found.ts")
            subprocess.run([os.environ["LUPDATE"], "-silent", "-extensions", "cpp,h", "-I", ".",
                            "app", "core", "ui", "-ts", found], cwd=CHECKOUT, check=True)
            cls.wanted = messages(found)

    def check(self, language, wanted):
        translated = messages(CHECKOUT / f"translations/kiln_{language}.ts")
        self.assertTrue(wanted)
        missing = [key for key in wanted if key not in translated or not all(forms(translated[key]))]
        self.assertEqual(missing, [], REMEDY)
        self.assertEqual([key for key in translated if key not in wanted], [], REMEDY)
        for (_, source, _), message in translated.items():
            for form in forms(message):
                self.assertEqual(placeholders(form), placeholders(source), form)

    def test_each_string_is_filed_where_the_program_looks(self):
        self.assertEqual([key for key in self.wanted if not key[0].startswith("kiln::")], [],
                         "lupdate lost the namespace here. Write kiln::Tr::tr.")

    def test_german_is_complete(self):
        self.check("de", self.wanted)

    def test_japanese_is_complete(self):
        self.check("ja", self.wanted)

    def test_english_has_every_plural(self):
        self.check("en", [key for key, message in self.wanted.items() if message.get("numerus")])


if __name__ == "__main__":
    unittest.main()
