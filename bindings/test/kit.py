"""Builds and runs programs against the unpacked archive, in a folder of their own."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
MODULE = "github.com/halfcourt-rl/halfcourt"
# Only a hang takes this long.
HANG_SECONDS = 180
QUIET = {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_NOLOGO": "1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
FEEDS = "<configuration><packageSources><clear/>{}</packageSources></configuration>"
PROJECT = """<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType><UseAppHost>false</UseAppHost>
<TargetFramework>net8.0</TargetFramework><RunAnalyzers>false</RunAnalyzers>
</PropertyGroup><ItemGroup>{}</ItemGroup></Project>"""
NO_WINDOW = "function love.conf(t) t.window, t.modules.graphics, t.modules.audio = false, false, false end"


@dataclass
class Kit:
    root: Path
    folder: Path

    def run(self, *command, **variables):
        env = os.environ | QUIET | variables
        done = subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True, timeout=HANG_SECONDS)
        assert done.returncode == 0 and "SCRIPT ERROR" not in done.stderr, done.stdout + done.stderr
        return done.stdout.strip()

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def halfcourt(self, *arguments):
        return self.run(self.root / "bin" / "halfcourt", *arguments, PATH="")

    def readme(self, name):
        """The program of the bundle's README whose first line names it."""
        return re.search(rf"^\S+ {re.escape(name)}\n[^`]*", (self.folder / "bot/README.md").read_text(), re.M)[0]

    @contextlib.contextmanager
    def serving(self):
        command = self.root / "bin" / "halfcourt", "serve", "mine=bot", "--addr", "127.0.0.1:0"
        with subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as server:
            try:
                yield next(found[0] for line in server.stdout if (found := re.search(r"http://[\d.:]+", line)))
            finally:
                server.terminate()

    def c(self, source, *arguments):
        self.write("play.c", source)
        include, lib = self.root / "include", self.root / "lib"
        self.run("cc", "-I", include, "play.c", "-L", lib, "-lhalfcourt", f"-Wl,-rpath,{lib}", "-o", "play")
        return self.run("./play", *arguments)

    def go(self, source, *arguments):
        self.write("main.go", source)
        requirements = (CHECKOUT / "go.mod").read_text().replace(MODULE, "example.com/game")
        self.write("go.mod", f'{requirements}require {MODULE} v0.0.0\nreplace {MODULE} => "{CHECKOUT}"\n')
        shutil.copy(CHECKOUT / "go.sum", self.folder)
        return self.run("go", "run", "main.go", *arguments)

    def python(self, source, *arguments):
        return self.run(sys.executable, "-c", source, *arguments)

    def javascript(self, source, *arguments):
        self.write("play.mjs", source)
        self.run("npm", "install", "--offline", "--no-audit", "--install-links", "--prefix", ".", self.root / "js")
        return self.run("node", "play.mjs", *arguments)

    def dotnet(self, source, *arguments, packed=False):
        """No package but ours is needed, so NuGet is given no other feed."""
        (self.folder / "app").mkdir()
        (self.folder / "feed").mkdir()
        self.write("app/Program.cs", source)
        self.write("nuget.config", FEEDS.format('<add key="own" value="feed"/>'))
        (self.root / "nuget.config").write_text(FEEDS.format(""))
        ours = f'<ProjectReference Include="{self.root}/csharp/Halfcourt.csproj"/>'
        if packed:
            self.run("dotnet", "pack", self.root / "csharp", "-warnaserror", "--disable-build-servers", "-o", "feed")
            ours = '<PackageReference Include="Halfcourt" Version="*"/>'
        self.write("app/app.csproj", PROJECT.format(ours))
        packages = str(self.folder / "packages")
        self.run("dotnet", "build", "app", "--disable-build-servers", "-o", "out", NUGET_PACKAGES=packages)
        return self.run("dotnet", "out/app.dll", *arguments)

    def mono(self, source, *arguments):
        self.write("Program.cs", source)
        package = (self.root / "csharp" / "src").iterdir()
        self.run("mcs", "-warnaserror", "-r:System.Runtime.Serialization", "-out:play.exe", "Program.cs", *package)
        return self.run("mono", "play.exe", *arguments, LD_LIBRARY_PATH=str(self.root / "lib"))

    def love(self, main, *arguments):
        shutil.copytree(self.root / "love", self.folder, dirs_exist_ok=True)
        shutil.copytree(self.root / "lib", self.folder, dirs_exist_ok=True)
        self.write("conf.lua", NO_WINDOW)
        self.write("main.lua", "function love.errorhandler(message) print(message) os.exit(1) end\n" + main)
        return self.run("love", ".", *arguments)
