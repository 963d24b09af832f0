# `make test` checks everything, and `make quick` what takes about a minute.
# Their tools go in .cache and web/node_modules.

CACHE        := $(CURDIR)/.cache
LINT_VERSION := v2.15.0
LINT         := .cache/golangci-lint-$(LINT_VERSION)/golangci-lint
NPM          := npm --prefix web --cache "$(CACHE)/npm"
PACKAGES     := web/node_modules/.package-lock.json
PLATFORMS    := $(foreach os,linux darwin windows,$(os)-amd64 $(os)-arm64)
COMPOSE      ?= docker compose

# The engine and the rules start no goroutine, so the race detector would only slow
# their own tests. It sees them in the hub's, where many rooms play at once.
PURE  = $(shell go list ./engine/... ./room/... | grep -v /room/store)
OTHER = $(filter-out $(PURE) lianlian/hub,$(shell go list ./...))

.PHONY: test quick generate lint test-go test-web build dist check-deploy
.NOTPARALLEL:

test: lint test-go test-web

# It leaves out the browsers, the race detector and the Go tests that skip under -short.
quick: lint
	@.ci/need redis-server >/dev/null
	go test -short -parallel 6 ./...
	$(NPM) run unit

lint: $(LINT) $(PACKAGES)
	@unformatted=$$(find . -name .cache -prune -o -name node_modules -prune -o -name '*.go' -exec gofmt -l {} +) && test -z "$$unformatted" || \
		{ echo "gofmt would change: $$unformatted"; exit 1; }
	go mod tidy -diff
	go vet ./...
	GOLANGCI_LINT_CACHE="$(CACHE)/golangci-lint" $(LINT) run ./...
	$(NPM) run lint
	$(NPM) run types

# The simulation runs twice, because the race detector cuts it short. The hub's tests
# mostly wait, so several run at once, but with no other package to starve them. Some
# run the program, which go test's cache can't see.
test-go: build
	@.ci/need cc >/dev/null && .ci/need redis-server >/dev/null
	go test -count=1 $(PURE) ./hub/internal/live
	LIANLIAN_BIN="$(CACHE)/lianlian" go test -race -count=1 -p 2 -parallel 6 $(OTHER)
	LIANLIAN_BIN="$(CACHE)/lianlian" go test -race -count=1 -parallel 8 ./hub

test-web: build $(PACKAGES)
	@.ci/need redis-server >/dev/null && .ci/need openssl >/dev/null
	$(NPM) run unit
	chromium=$$(.ci/need chromium) && firefox=$$(.ci/need firefox) && nginx=$$(.ci/need nginx) && caddy=$$(.ci/need caddy) && \
		CHROMIUM="$$chromium" FIREFOX="$$firefox" NGINX="$$nginx" CADDY="$$caddy" LIANLIAN_BIN="$(CACHE)/lianlian" $(NPM) run browser

# The client's types of messages come from the Go types. A test fails while they differ.
generate:
	go test ./room/internal/game ./hub -run TheClientsTypes -update

build:
	go build -o .cache/lianlian ./cmd/lianlian

# A reload shows an edit to the client, or the error in it. For more flags: make dev FLAGS="--listen :8081"
.PHONY: dev
dev:
	go run ./cmd/lianlian --client-dir web/static --data .cache/dev --no-rate-limits $(FLAGS)

# One static file for each platform, or for those named: make dist PLATFORMS=linux-arm64
dist:
	@for platform in $(PLATFORMS); do \
		os=$${platform%-*}; file=dist/lianlian-$$platform; [ $$os != windows ] || file=$$file.exe; echo $$file; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$${platform#*-} go build -trimpath -ldflags="-s -w" -o $$file ./cmd/lianlian || exit; \
	done

# This needs systemd and Docker Compose, and so is no part of make test. The unit
# is checked with this build in place of the installed program.
check-deploy: build
	sed 's|/usr/local/bin|$(CACHE)|' deploy/lianlian.service >.cache/lianlian.service
	systemd-analyze verify --recursive-errors=no .cache/lianlian.service
	systemd-analyze security --offline=true --threshold=15 .cache/lianlian.service >.cache/exposure.txt
	mkdir -p .cache/deploy && echo DOMAIN=example.com >.cache/deploy/.env
	$(COMPOSE) --project-directory .cache/deploy -f deploy/compose.yaml config --quiet
	$(COMPOSE) --project-directory .cache/deploy -f deploy/compose.redis.yaml config --quiet

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(PACKAGES): web/package-lock.json
	@.ci/need node >/dev/null && .ci/need npm >/dev/null
	$(NPM) ci --no-audit --no-fund
