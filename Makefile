# make            builds the game and its tools into $(BUILD)
# make play       builds and starts the game
# make test       runs every test; ONLY=pattern picks some by name
# make lint       checks format, layers, warnings under gcc and clang, and clang-tidy; FILES=... picks some
# make format     formats the sources; FILES=... picks some
# make guidebook  brings the tables of doc/guidebook.md up to date
# make screenshot plays a seeded game and takes its picture, for the README
# make soak       the long runs
# make coverage   the share of the lines of src/ that the tests reach
# make bench      the measurements of doc/performance.md
# make saves      stores this release's saves in tests/saves, for later ones to load
# make install    installs the game under PREFIX, and make uninstall removes it; see doc/installing.md
# make dist       packs the sources, and make deb makes a Debian package, both into $(BUILD)
# TUNE= leaves out the rehearsal and the optimizing at link time, for a quicker build of a slower game.
# SANITIZE=1 builds with ASan and UBSan, into build-sanitize unless BUILD says otherwise.

BUILD ?= build$(if $(SANITIZE),-sanitize)
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(or $(JOBS),$(shell nproc 2>/dev/null),2)
endif
MAKEFLAGS += --no-print-directory --no-builtin-rules

ifeq ($(origin TUNE)$(origin CFLAGS)$(SANITIZE),undefinedundefined)
TUNE := $(shell LC_ALL=C $(CC) -v 2>&1 | grep -qE '^gcc version [1-9][0-9]' && [ "$$(uname)" = Linux ] && echo 1)
endif
CFLAGS ?= $(if $(SANITIZE),-O1,-O2) -g
LANGUAGE := -std=c11 -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -Iinclude -Isrc -I. -I$(BUILD)
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(SANITIZERS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(SANITIZERS) $(CFLAGS) $(LDFLAGS) -Wl,--as-needed -o $@ $^
LIBRARIES := -lbsd -lz
GAME_LIBRARIES := -lncursesw -ltinfo $(LIBRARIES)

sources = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(call sources,$(1)))
say = @$(if $(V),,echo '  $(1)' &&)

DEFS := $(sort $(shell find dat -name '*.def'))
EMBEDDED := $(sort $(shell find dat -type f ! -name '*.def')) doc/guidebook.md
GENERATED := $(BUILD)/generated
TABLES := $(GENERATED)/tables.o $(GENERATED)/files.o
ENGINE := $(BUILD)/libtenethack.a
ENGINE_OBJECTS := $(call objects,src)
HOST_OBJECTS := $(call objects,sys win)
TOOLS := $(filter-out makedefs common,$(notdir $(wildcard util/*)))
RUNNERS := $(patsubst tests/%/main.c,%,$(wildcard tests/*/main.c))

.PHONY: all screenshot guidebook play test lint format soak coverage bench saves clean programs runners FORCE
.DELETE_ON_ERROR:
.SECONDEXPANSION:

all: programs

programs: $(BUILD)/tenethack $(addprefix $(BUILD)/,$(TOOLS)) $(GENERATED)/levels-checked $(GENERATED)/has-code

runners: $(addprefix $(BUILD)/test-,$(RUNNERS))

play:
	@sys/unix/packages --install build
	@$(MAKE) $(BUILD)/tenethack
	@$(BUILD)/tenethack

test:
	@sys/unix/packages --install build test
	@$(MAKE) -s V=1 programs runners
	@tests/run $(BUILD) '$(ONLY)'

soak coverage bench:
	@sys/unix/packages --install build test $@
	+@tests/$@ $(BUILD)

guidebook: $(BUILD)/guidebook
	@$< > $(BUILD)/guidebook.md && { cmp -s $(BUILD)/guidebook.md doc/guidebook.md || cp $(BUILD)/guidebook.md doc/; }

saves: $(BUILD)/keep
	@$<

screenshot:
	@sys/unix/packages --install build test
	@$(MAKE) $(BUILD)/tenethack $(BUILD)/screenshot
	@tests/measure/pose $(BUILD) > $(BUILD)/screenshot.svg && mv $(BUILD)/screenshot.svg doc/screenshot.svg

clean:
	rm -rf $(BUILD)

# Replaces the target only if it would change, so that what depends on it is not made again.
define if_changed
@mkdir -p $(@D) && $(1) > $@.new && { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }
endef

$(BUILD)/flags: FORCE
	@sys/unix/packages build
	$(call if_changed,echo '$(COMPILE) $(LDFLAGS)')

# Lists of files are inputs too: removing one must be noticed.
$(BUILD)/inputs: FORCE
	$(call if_changed,echo $(DEFS) $(EMBEDDED) $(call sources,src) $(ENGINE_OBJECTS))

# Content

MAKEDEFS_OBJECTS := $(call objects,util/makedefs src/base)

$(BUILD)/makedefs: $(MAKEDEFS_OBJECTS)
	$(call say,LINK $@) $(LINK) $(LIBRARIES)

$(GENERATED)/tables.c: $(BUILD)/makedefs $(BUILD)/inputs $(DEFS)
	@mkdir -p $(@D)
	$(call say,DATA $@) $< tables $(DEFS) > $@

$(GENERATED)/tables.h: $(GENERATED)/tables.c
	$(call if_changed,$(BUILD)/makedefs header $(DEFS))

$(GENERATED)/files.c: $(BUILD)/makedefs $(BUILD)/inputs $(EMBEDDED)
	@mkdir -p $(@D)
	$(call say,DATA $@) $< embed dat/ $(EMBEDDED) > $@

$(GENERATED)/has-code: $(GENERATED)/tables.c $(call sources,src)
	@$(BUILD)/makedefs check $(DEFS) -- $(call sources,src) $(shell find src -name '*.h') && touch $@

$(GENERATED)/levels-checked: $(BUILD)/levcheck
	$(call say,CHECK dat/levels) $< $(filter %.des,$(EMBEDDED)) && touch $@

# Programs

include $(if $(TUNE),sys/unix/tune.mk)

$(MAKEDEFS_OBJECTS): $(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call say,CC $<) $(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/obj/%.o: %.c $(BUILD)/flags | $(GENERATED)/tables.h
	@mkdir -p $(@D)
	$(call say,CC $<) $(COMPILE) -MMD -MP -c -o $@ $<

$(GENERATED)/%.o: $(GENERATED)/%.c $(GENERATED)/tables.h $(BUILD)/flags
	$(call say,CC $<) $(COMPILE) -MMD -MP -c -o $@ $<

$(ENGINE): $(ENGINE_OBJECTS) $(TABLES) $(BUILD)/inputs
	$(call say,AR $@) rm -f $@ && $(AR) qcsT $@ $(filter %.o,$^)

# The game starts sooner and takes less memory with its libraries inside it, all but C's. Not every system has their archives.
# C's comes first, so that libbsd gives only what it lacks.
$(BUILD)/tenethack: $(HOST_OBJECTS) $(ENGINE)
	$(call say,LINK $@) $(LINK) -lc -Wl,-Bstatic $(GAME_LIBRARIES) -lmd -Wl,-Bdynamic 2>/dev/null || \
		{ echo '  LINK $@, with shared libraries' && $(LINK) $(GAME_LIBRARIES); }

# For packages, whose libraries should get the system's updates.
$(BUILD)/tenethack-shared: $(HOST_OBJECTS) $(ENGINE)
	$(call say,LINK $@) $(LINK) $(GAME_LIBRARIES)

$(addprefix $(BUILD)/,$(TOOLS)): $(BUILD)/%: $$(call objects,util/$$* util/common) $(ENGINE)
	$(call say,LINK $@) $(LINK) $(LIBRARIES)

$(addprefix $(BUILD)/test-,$(RUNNERS)): $(BUILD)/test-%: $$(call objects,tests/$$* tests/common util/common) $(ENGINE)
	$(call say,LINK $@) $(LINK) -lcmocka -lvterm -lutil -lm $(LIBRARIES)
$(BUILD)/test-unit: $(filter-out %/main.o,$(call objects,util/autoplay util/guidebook))

# These need clang, and an engine compiled with -fsanitize=fuzzer-no-link; see tests/fuzz/run.
$(BUILD)/fuzz-%: $(BUILD)/obj/tests/fuzz/%.o $(call objects,tests/common util/common) $(ENGINE)
	$(call say,LINK $@) $(LINK) $(ENGINE) -fsanitize=fuzzer -lcmocka $(LIBRARIES)
$(BUILD)/fuzz-sysconf: $(call objects,sys/unix/sysconf.c sys/unix/template.c)
$(BUILD)/fuzz-defs: $(filter-out %/main.o,$(call objects,util/makedefs))

$(BUILD)/keep: $(call objects,tests/saves tests/common util/common) $(ENGINE)
	$(call say,LINK $@) $(LINK) -lcmocka $(LIBRARIES)

$(BUILD)/measure: $(call objects,tests/measure/measure.c tests/measure/trial.c tests/terminal/pty.c src/base)
	$(call say,LINK $@) $(LINK) -lutil $(LIBRARIES)

$(BUILD)/screenshot: $(call objects,tests/measure/screenshot.c tests/terminal/pty.c tests/terminal/screen.c src/base)
	$(call say,LINK $@) $(LINK) -lvterm -lutil $(LIBRARIES)

$(BUILD)/growth: $(call objects,tests/measure/growth.c tests/measure/typist.c tests/common util/common) $(ENGINE)
	$(call say,LINK $@) $(LINK) -lcmocka $(LIBRARIES)

$(BUILD)/crowd $(BUILD)/pace $(BUILD)/puzzles: $(BUILD)/%: $(BUILD)/obj/tests/measure/%.o $(call objects,tests/common util/common) $(ENGINE)
	$(call say,LINK $@) $(LINK) -lcmocka $(LIBRARIES)

# Installing and packaging

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
DOCDIR ?= $(PREFIX)/share/doc/tenethack
DATADIR ?= $(PREFIX)/share/tenethack

VERSION = $(shell sed -n 's/.*define GAME_VERSION "\(.*\)"/\1/p' include/game.h)
EPOCH = $(or $(SOURCE_DATE_EPOCH),$(shell [ -e .git ] && git log -1 --format=%ct || date +%s))
SERVER_FILES := dgamelaunch.conf sysconf tenethackrc
DISTRIBUTED := .clang-format .clang-tidy .gitignore LICENSE Makefile README.md dat doc include src sys tests util win

.PHONY: install uninstall dist deb

install: $(BUILD)/tenethack$(if $(SHARED),-shared)
	install -D -m 755 $< "$(DESTDIR)$(BINDIR)/tenethack"
	install -D -m 644 -t "$(DESTDIR)$(MANDIR)/man6" doc/tenethack.6
	install -D -m 644 -t "$(DESTDIR)$(DOCDIR)" README.md LICENSE
	install -D -m 644 -t "$(DESTDIR)$(DOCDIR)/doc" doc/*.md
	install -D -m 644 -t "$(DESTDIR)$(DATADIR)" $(addprefix sys/unix/,$(SERVER_FILES))
	install -m 755 -t "$(DESTDIR)$(DATADIR)" sys/unix/fill-chroot

# Only what was installed goes, in case a folder is shared with something else.
uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/tenethack" "$(DESTDIR)$(MANDIR)/man6/tenethack.6"
	for file in README.md LICENSE doc/*.md; do rm -f "$(DESTDIR)$(DOCDIR)/$$file"; done
	for file in $(SERVER_FILES) fill-chroot; do rm -f "$(DESTDIR)$(DATADIR)/$$file"; done
	rmdir "$(DESTDIR)$(DOCDIR)/doc" "$(DESTDIR)$(DOCDIR)" "$(DESTDIR)$(DATADIR)" 2>/dev/null || true

dist:
	@mkdir -p $(BUILD)
	@tar --create --use-compress-program='gzip -9n' --file=$(BUILD)/tenethack-$(VERSION).tar.gz --exclude-backups \
		--transform='s|^|tenethack-$(VERSION)/|S' --sort=name --mtime=@$(EPOCH) --owner=0 --group=0 --numeric-owner \
		--mode=go=u-w $(DISTRIBUTED)
	@echo $(BUILD)/tenethack-$(VERSION).tar.gz

deb: $(BUILD)/tenethack-shared
	@sys/unix/packages deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) -s install SHARED=1 DESTDIR=$(BUILD)/deb PREFIX=/usr BINDIR=/usr/games
	@SOURCE_DATE_EPOCH=$(EPOCH) sys/unix/make-deb $(BUILD)/deb $(VERSION) $(BUILD)

# Lint. Each source that passes leaves a stamp, and is checked again when it or a header changes.

# How far the analyzer follows the paths of one function: clang's own figure for a quick run. `make soak` goes deeper.
PATH_NODES ?= 75000
FILES ?= $(shell find include src sys win util tests -name '*.[ch]')

lint:
	@sys/unix/packages --install build test lint
	@clang-format --dry-run -Werror $(FILES)
	@tests/layers
	@$(MAKE) -s -k $(patsubst %.c,$(BUILD)/lint/%.ok,$(filter %.c,$(FILES)))

$(BUILD)/lint/%.ok: %.c .clang-tidy | $(GENERATED)/tables.h
	@mkdir -p $(@D)
	@gcc $(LANGUAGE) $(WARNINGS) -Werror -O2 -MMD -MP -MF $(@:.ok=.d) -MT $@ -c -o /dev/null $<
	@clang $(LANGUAGE) $(WARNINGS) -Werror -fsyntax-only $<
	@clang-tidy --quiet $< -- $(LANGUAGE) -Xclang -analyzer-config -Xclang max-nodes=$(PATH_NODES) 2> $@.log || { cat $@.log; exit 1; }
	@mv $@.log $@

format:
	@clang-format -i $(FILES)

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
