GOLANGCI_LINT_VERSION := 2.12.2
# Later ones need NuGet to build for .NET Standard.
DOTNET_SDK_VERSION := 8.0.408
NATS_SERVER_VERSION := 2.15.3
TOOLS := $(CURDIR)/.cache
PYTHON := $(TOOLS)/python/bin
GOAPI := go -C internal/compat/goapi
# lint runs all of vet, once. go test would run a part of it again under each set of build flags.
GOTEST := go test -vet=off

export CGO_ENABLED := 0
# The linter's cache holds absolute paths, so one that checkouts share reports findings in files that are gone.
export GOLANGCI_LINT_CACHE := $(TOOLS)/golangci-lint

.PHONY: build train tools test test-c test-python test-js test-kit test-csharp test-godot test-love dist packages test-api baselines python-package race lint cross test-portable test-arm bench peers time-to-score pro-figures docs

build:
	go build -o halfcourt ./cmd/halfcourt

train:
	go run ./cmd/halfcourt train

tools: $(TOOLS)/python/installed node_modules/.package-lock.json $(TOOLS)/bin/golangci-lint $(TOOLS)/bin/nats-server

# Without a NATS server, go test skips the cluster's tests.
test: $(TOOLS)/bin/nats-server
	NATS_SERVER=$< $(GOTEST) ./...

test-c:
	CGO_ENABLED=1 $(GOTEST) ./bindings/c

python-package: $(TOOLS)/python/installed
	$(PYTHON)/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e bindings/python

test-python: python-package
	$(PYTHON)/pytest bindings/python
	$(PYTHON)/pytest cmd/internal/export/onnxtest benchmarks
	COMPAT_PYTHON=$(PYTHON)/python $(GOTEST) -count=1 ./internal/compat -run TestPython

# The play page, the npm package and the static site. They need Chromium.
test-js: node_modules/.package-lock.json
	npm test
	node bindings/js/build.js
	COMPAT_NODE=node $(GOTEST) -count=1 ./internal/compat -run TestJavaScript

# The archive of make dist, away from the checkout: each program of a bundle's README, and one game in every language.
# It needs dotnet, mcs, godot3-server and love. Each of the next three needs only its own.
test-kit: python-package
	PATH="$(TOOLS)/dotnet/lib/dotnet:$$PATH" $(PYTHON)/pytest bindings/test $(ARGS)

test-csharp test-godot test-love:
	$(MAKE) test-kit ARGS="-k $(@:test-%=%)"

# The exported Go API against the last release's.
test-api:
	$(GOAPI) test -vet=off .
	$(GOAPI) run . ../../.. ../baseline/go.txt

# At a release: adds what is new to internal/compat/baseline. A baseline that has lost anything is left alone, and this fails.
baselines: python-package
	node bindings/js/build.js
	$(GOAPI) run . -renew ../../.. ../baseline/go.txt
	COMPAT_PYTHON=$(PYTHON)/python COMPAT_NODE=node $(GOTEST) -count=1 ./internal/compat -renew

# The tests that set goroutines to work. The race detector needs cgo.
race: $(TOOLS)/bin/nats-server
	NATS_SERVER=$< CGO_ENABLED=1 $(GOTEST) -race ./internal/parallel ./train/internal/ppo ./cmd/internal/server ./cmd/internal/cluster
	CGO_ENABLED=1 $(GOTEST) -race -run 'Workers|Farm|Tournament|Cancelled|Faults|SPRT|Replays|Resuming' ./eval ./train

# Each line has the build flags of a test, so that it finds the packages compiled. Only bindings/c needs cgo.
lint: tools
	go vet ./...
	CGO_ENABLED=1 go vet ./bindings/c/...
	$(GOAPI) vet .
	GOOS=wasip1 GOARCH=wasm go vet -trimpath ./bindings/js/...
	GOOS=darwin GOARCH=arm64 go vet ./internal/kernel
	$(TOOLS)/bin/golangci-lint run
	CGO_ENABLED=1 $(TOOLS)/bin/golangci-lint run ./bindings/c/...
	cd internal/compat/goapi && $(TOOLS)/bin/golangci-lint run
	$(PYTHON)/ruff check
	$(PYTHON)/ruff format --check
	$(PYTHON)/mypy
	npm run lint
	$(PYTHON)/gdlint bindings/godot bindings/test
	luacheck --quiet --std luajit+love bindings/love --max-line-length 130

# The archive for this system.
dist:
	bindings/dist.sh

# The wheel, the npm tarball and the NuGet package, beside the archive. It needs pip, npm and dotnet.
packages: dist
	python3 -m pip wheel --quiet --no-deps -w dist ./bindings/python
	npm pack --silent --pack-destination dist ./bindings/js
	dotnet pack bindings/csharp --nologo -o dist -p:NativeFolder=$(CURDIR)/dist/halfcourt-$$(go env GOOS)-$$(go env GOARCH)/lib

cross:
	GOOS=darwin GOARCH=arm64 go build -o dist/halfcourt-darwin-arm64 ./cmd/halfcourt
	GOOS=windows GOARCH=amd64 go build -o dist/halfcourt-windows-amd64.exe ./cmd/halfcourt

# The network, its gradients and the frozen games without any assembly. The tag would recompile most of what the
# others import, so for them GODEBUG hides AVX2, which picks the same portable kernel. The last two lines
# run the AVX2 kernel, which a processor with AVX-512 would leave untested.
test-portable:
	go test -tags purego ./internal/kernel
	GODEBUG=cpu.avx2=off $(GOTEST) ./internal/net ./agents/policy ./train/internal/ppo
	GODEBUG=cpu.avx2=off $(GOTEST) ./internal/compat -run Frozen
	GODEBUG=cpu.avx512f=off $(GOTEST) ./internal/kernel
	GODEBUG=cpu.avx512f=off $(GOTEST) ./internal/compat -run ReleasedWeights

# The NEON kernel against the portable one, under emulation. It needs qemu-user.
test-arm:
	GOARCH=arm64 go test -exec qemu-aarch64 ./internal/kernel ./internal/net ./train/internal/ppo
	GOARCH=arm64 go test -exec qemu-aarch64 ./internal/compat -run 'Frozen|StoredFiles'

bench: build
	./halfcourt bench
	./halfcourt bench --config coach

# Halfcourt beside RLCard, OpenSpiel and Stable-Baselines3. The first run downloads PyTorch.
peers: build $(TOOLS)/peers/installed
	$(TOOLS)/peers/bin/python benchmarks/peers.py ./halfcourt $(ARGS)

# The figures of the shipped pro. ARGS=--help lists the parts and flags.
pro-figures: build
	python3 benchmarks/pro.py ./halfcourt $(ARGS)

# Processor seconds to reach a score, for both networks and MaskablePPO. ARGS=--help lists the flags.
# Points are kept by build, so this build leaves out the commit's stamp: an edit of the docs repeats no run.
time-to-score: $(TOOLS)/peers/installed
	go build -buildvcs=false -o $(TOOLS)/peers/bin/halfcourt ./cmd/halfcourt
	$(TOOLS)/peers/bin/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation ./bindings/python
	$(TOOLS)/peers/bin/python benchmarks/time_to_score.py $(TOOLS)/peers/bin/halfcourt $(ARGS)

# Rewrites the generated tables in docs/ and the golden files.
docs:
	go test ./env ./env/game ./train -update

# conda-forge's build saves minutes of compiling.
$(TOOLS)/bin/golangci-lint:
	mkdir -p $(@D)
	if command -v micromamba >/dev/null; then \
		micromamba create --quiet -y -p $(TOOLS)/conda -c conda-forge golangci-lint=$(GOLANGCI_LINT_VERSION) && \
		ln -s $(TOOLS)/conda/bin/golangci-lint $@; \
	else \
		GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_LINT_VERSION); \
	fi

$(TOOLS)/dotnet:
	micromamba create --quiet -y -p $@ -c conda-forge dotnet-sdk=$(DOTNET_SDK_VERSION)

$(TOOLS)/bin/nats-server:
	GOBIN=$(@D) go install github.com/nats-io/nats-server/v2@v$(NATS_SERVER_VERSION)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

$(TOOLS)/python/installed: bindings/python/requirements-dev.txt cmd/internal/export/onnxtest/requirements.txt
$(TOOLS)/peers/installed: benchmarks/requirements-peers.txt
$(TOOLS)/python/installed $(TOOLS)/peers/installed:
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --no-compile $(addprefix -r ,$^)
	touch $@
