"""Holds the man page, the completion scripts and the settings reference against `kiln --help` and the manual."""

import re
import subprocess
import unittest

from command_line import CHECKOUT, KilnTest


class SelfDescriptionTest(KilnTest):
    def options_by_command(self):
        commands = re.findall(r"^  (\w+)  ", self.kiln("--help"), re.MULTILINE)
        self.assertIn("publish", commands)
        return {command: {option for line in re.findall(r"^  (-.*?)(?:  |$)", self.kiln(command, "--help"), re.M)
                          for option in re.findall(r"(?<!\w)--?[\w-]+", line)} for command in commands}

    def bash_offers(self, *words):
        script = self.kiln("completion", "bash")
        script += 'COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _kiln; echo ${COMPREPLY[@]}'
        return set(subprocess.check_output(["bash", "-c", script, "bash", "kiln", *words], text=True).split())

    def test_the_settings_reference_is_current(self):
        self.assertEqual((CHECKOUT / "docs/settings.md").read_text(), self.kiln("reference", "settings"),
                         "Run: packaging/dev exec build/dev/bin/kiln reference settings >docs/settings.md")

    def test_bash_completes_every_command_and_option(self):
        options = self.options_by_command()
        self.assertEqual(self.bash_offers(""), set(options))
        self.assertEqual(self.bash_offers("-p", "build", "ini"), {"init"})
        self.assertEqual(self.bash_offers("build", "--project", ""), set())
        for command, expected in options.items():
            self.assertEqual(self.bash_offers("-s", command, "-"), expected)

    def test_the_man_page_has_every_command_and_option(self):
        page = self.kiln("reference", "commands").replace("\\-", "-").replace("\\&", "")
        common, *sections = page.split(".SS\nkiln ")
        sections = {section.split()[0]: common + section for section in sections}
        for command, options in self.options_by_command().items():
            self.assertLessEqual(options, set(re.findall(r"--?[\w-]+", sections[command])))

    def test_an_unknown_shell_is_a_wrong_command_line(self):
        run = self.run_kiln("completion", "bsh")
        self.assertEqual(run.returncode, 2)
        self.assertIn('Did you mean "bash"?', run.stderr)


if __name__ == "__main__":
    unittest.main()
