# The tuned build. The game is compiled once to count its own steps, plays a rehearsal, and is compiled again by the
# counts. doc/installing.md says when, and doc/performance.md what it gains.

GAME_SOURCES := $(call sources,src sys win)
COUNTING := $(BUILD)/counting
TUNED := $(BUILD)/tuned

# Both compilations of a source must name the same file of counts, which also goes into the names of its functions.
COUNTS := $(BUILD)/counts

# A function that has been edited since the rehearsal is compiled as if there had been none.
BY_THE_COUNTS := -fprofile-use -fprofile-correction -Wno-missing-profile -Wno-coverage-mismatch
# Only calls that the rehearsal made often are inlined, so the limit on their size can be generous.
BY_THE_COUNTS += -fno-semantic-interposition --param=max-inline-insns-auto=120

$(COUNTING)/%.o: %.c $(BUILD)/flags | $(GENERATED)/tables.h
	@mkdir -p $(@D)
	$(call say,COUNT $<) $(COMPILE) -g0 -fprofile-generate -dumpbase $(COUNTS)/$* -MMD -MP -c -o $@ $<

$(COUNTING)/tenethack: $(GAME_SOURCES:%.c=$(COUNTING)/%.o) $(TABLES)
	$(call say,LINK $@) $(LINK) -fprofile-generate $(GAME_LIBRARIES)

$(BUILD)/rehearse: $(call objects,tests/measure/rehearse.c tests/measure/trial.c tests/terminal/pty.c src/base)
	$(call say,LINK $@) $(LINK) -lutil $(LIBRARIES)

# The counts are kept until `make clean`, since new ones would have every file compiled again.
$(COUNTS)/made: $(if $(wildcard $(COUNTS)/made),,$(COUNTING)/tenethack $(BUILD)/rehearse)
	$(call say,PLAY $<) $(BUILD)/rehearse $< || echo 'The rehearsal failed, so the game will be a little slower.'
	@mkdir -p $(@D) && touch $@

$(TUNED)/%.o: %.c $(BUILD)/flags $(COUNTS)/made | $(GENERATED)/tables.h
	@mkdir -p $(@D)
	$(call say,CC $<) $(COMPILE) $(BY_THE_COUNTS) $(if $(filter src/%,$<),-flto) -dumpbase $(COUNTS)/$* -MMD -MP -c -o $@ $<

# The engine is optimized as a whole just once, for all the programs that link it.
$(TUNED)/engine.o: $(patsubst %.c,$(TUNED)/%.o,$(call sources,src)) $(BUILD)/inputs
	$(call say,LINK $@) $(CC) $(CFLAGS) $(BY_THE_COUNTS) -flto=auto -r -flinker-output=nolto-rel -o $@ $(filter %.o,$^)

ENGINE_OBJECTS := $(TUNED)/engine.o
HOST_OBJECTS := $(patsubst %.c,$(TUNED)/%.o,$(call sources,sys win))
