#!/usr/bin/env bash
# Builds dist/halfcourt-OS-ARCH.tar.gz for this system: all that a frontend needs, with no Go and no checkout.
# It needs Go and a C compiler. The folder that it packs stays beside it.
set -euo pipefail
cd "$(dirname "$0")/.."

name=halfcourt-$(go env GOOS)-$(go env GOARCH)
kit=dist/$name
embedded=cmd/internal/export/dist
case $(go env GOOS) in
darwin) library=libhalfcourt.dylib ;;
windows) library=halfcourt.dll ;;
*) library=libhalfcourt.so ;;
esac
rm -rf "$kit" "$embedded"
trap 'rm -rf "$embedded"' EXIT
mkdir -p "$kit"/{bin,lib,include,js,csharp,godot,love} "$embedded"

go -C bindings/js run ./internal/build
cp -R bindings/js/{halfcourt.wasm,index.js,instance.js,objects.js,site} "$embedded"
# The tests set TRIMPATH to nothing, and so find the packages compiled.
CGO_ENABLED=0 go build ${TRIMPATH--trimpath} -buildvcs=false -ldflags='-s -w' -tags dist -o "$kit/bin/" ./cmd/halfcourt
CGO_ENABLED=1 go build -trimpath -buildvcs=false -ldflags='-s -w' -buildmode=c-shared -o "$kit/lib/$library" ./bindings/c
rm "$kit"/lib/*.h # Go's own header is internal.

cp bindings/c/halfcourt.h "$kit/include"
cp bindings/js/{halfcourt.wasm,index.js,instance.js,objects.js,types.d.ts,README.md} LICENSE "$kit/js"
# The script that builds the WebAssembly needs the checkout.
grep -v '"prepack"' bindings/js/package.json >"$kit/js/package.json"
cp -R bindings/csharp/{src,Halfcourt.csproj,README.md} "$kit/csharp"
cp bindings/godot/*.{gd,tscn,godot} "$kit/godot"
cp bindings/love/*.lua "$kit/love"
cp LICENSE "$kit"
cp bindings/dist.md "$kit/README.md"
tar -czf "$kit.tar.gz" -C dist "$name"
echo "wrote $kit.tar.gz"
