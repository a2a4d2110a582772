GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
TOOLS := $(CURDIR)/.cache

export CGO_ENABLED := 0

.PHONY: build train test race lint cross test-portable test-arm bench peers docs

build:
	go build -o halfcourt ./cmd/halfcourt

train:
	go run ./cmd/halfcourt train

test:
	go test ./...

# The packages that run goroutines. The race detector needs cgo.
race:
	CGO_ENABLED=1 go test -race -short ./internal/parallel ./eval ./train/...

lint: $(TOOLS)/bin/golangci-lint $(TOOLS)/lint/installed
	go vet ./...
	$(TOOLS)/bin/golangci-lint run
	$(TOOLS)/lint/bin/ruff check benchmarks
	$(TOOLS)/lint/bin/ruff format --check benchmarks
	$(TOOLS)/lint/bin/mypy --config-file benchmarks/pyproject.toml benchmarks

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

$(TOOLS)/bin/golangci-lint:
	GOBIN=$(TOOLS)/bin go install $(GOLANGCI_LINT)

$(TOOLS)/%/installed: benchmarks/requirements-%.txt
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@
