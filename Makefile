GOLANGCI_LINT_VERSION := 2.12.2
NATS_SERVER_VERSION := 2.15.3
TOOLS := $(CURDIR)/.cache
PYTHON := $(TOOLS)/python/bin
GOAPI := go -C internal/compat/goapi run .

export CGO_ENABLED := 0

.PHONY: build train tools test test-c test-python test-js test-api baselines race lint cross test-portable test-arm bench peers docs

build:
	go build -o halfcourt ./cmd/halfcourt

train:
	go run ./cmd/halfcourt train

tools: $(TOOLS)/python/installed node_modules/.package-lock.json $(TOOLS)/bin/golangci-lint $(TOOLS)/bin/nats-server

# Without a NATS server, go test skips the cluster's tests.
test: $(TOOLS)/bin/nats-server
	NATS_SERVER=$< go test ./...

test-c:
	CGO_ENABLED=1 go test ./bindings/c

test-python: $(TOOLS)/python/installed
	$(PYTHON)/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e bindings/python
	$(PYTHON)/pytest bindings/python
	$(PYTHON)/pytest cmd/internal/export/onnxtest

# The play page, the npm package and the static site. They need Chromium.
test-js: node_modules/.package-lock.json
	npm test

# The exported Go API against the last release's.
test-api:
	go -C internal/compat/goapi test .
	$(GOAPI) ../../.. ../baseline/go.txt

# The tests that set goroutines to work. The race detector needs cgo.
race: $(TOOLS)/bin/nats-server
	NATS_SERVER=$< CGO_ENABLED=1 go test -race ./internal/parallel ./train/internal/ppo ./cmd/internal/server ./cmd/internal/cluster
	CGO_ENABLED=1 go test -race -run 'Workers|Farm|Tournament|Cancelled|Faults|SPRT|Replays|Resuming' ./eval ./train

lint: tools
	CGO_ENABLED=1 go vet ./...
	GOOS=wasip1 GOARCH=wasm go vet ./bindings/js/...
	GOOS=darwin GOARCH=arm64 go vet ./internal/kernel
	CGO_ENABLED=1 $(TOOLS)/bin/golangci-lint run
	$(PYTHON)/ruff check
	$(PYTHON)/ruff format --check
	$(PYTHON)/mypy
	npm run lint

cross:
	GOOS=darwin GOARCH=arm64 go build -o dist/halfcourt-darwin-arm64 ./cmd/halfcourt
	GOOS=windows GOARCH=amd64 go build -o dist/halfcourt-windows-amd64.exe ./cmd/halfcourt

# The network and its gradients without any assembly.
test-portable:
	go test -tags purego ./internal/kernel ./agents/policy ./train/internal/ppo

# The NEON kernel against the portable one, under emulation. It needs qemu-user.
test-arm:
	GOARCH=arm64 go test -exec qemu-aarch64 ./internal/kernel ./train/internal/ppo

bench: build
	./halfcourt bench

# Halfcourt beside RLCard, OpenSpiel and Stable-Baselines3. The first run downloads PyTorch.
peers: build $(TOOLS)/peers/installed
	$(TOOLS)/peers/bin/python benchmarks/peers.py ./halfcourt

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
