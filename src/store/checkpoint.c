/* Writing and reading checkpoints. */
#include "store/checkpoint.h"

#include "base/packed.h"
#include "base/tagged.h"
#include "sense/discovery.h"
#include "world/check.h"
#include "world/residence.h"

#include <string.h>

SAVED_LAYOUT(stored_level, STORED_LEVEL_FIELDS);
SAVED_LAYOUT(envelope, ENVELOPE_FIELDS);

/* The format rises only with a change that an earlier release must not try to read. */
enum { FORMAT = 1, CHECKSUM_BYTES = 4 };

static const char signature[] = "TeNetHack save\n";

static void add_checksum(struct text *out, const char *bytes, size_t length)
{
    uint32_t sum = checksum(bytes, length);
    for (int i = 0; i < CHECKSUM_BYTES; i++, sum >>= 8) {
        text_add_char(out, (char)(sum & 0xFF));
    }
}

/* Only the hero's level can have changed, so only that is compressed afresh. */
static void store_level(const struct game *g, const struct place *place, struct envelope *envelope)
{
    struct stored_level *stored = allocate(1, sizeof *stored);
    stored->place = place->number;
    if (place == here(g)) {
        pack(&stored->section, level_layout(), g->level);
    } else {
        text_add_bytes(&stored->section, place->packed.bytes, place->packed.length);
    }
    list_append(&envelope->levels.any, stored);
}

void envelope_seal(const struct envelope *envelope, struct text *out)
{
    size_t start = out->length;
    text_add(out, signature);
    tagged_write(out, envelope_layout(), envelope);
    add_checksum(out, out->bytes + start, out->length - start);
}

void checkpoint_write(const struct game *g, struct checkpoint_notes notes, struct text *out)
{
    struct envelope envelope = {
        .format = FORMAT,
        .version = copy_string(GAME_VERSION),
        .journal_offset = notes.journal_offset,
        .seconds_played = notes.seconds_played,
    };
    pack(&envelope.game, game_layout(), g);
    EACH (place, place, &g->places) {
        if (place == here(g) || place->packed.length > 0) {
            store_level(g, place, &envelope);
        }
    }
    envelope_seal(&envelope, out);
    saved_release(envelope_layout(), &envelope);
}

bool envelope_open(const struct text *in, struct envelope *envelope, struct text *error)
{
    size_t head = strlen(signature);
    if (in->length > LARGEST_CHECKPOINT) {
        text_add(error, "it is too large");
        return false;
    }
    if (in->length < head + CHECKSUM_BYTES || !starts_with(in->bytes, signature)) {
        text_add(error, in->length == 0 ? "it is empty" : "it is not a TeNetHack save");
        return false;
    }
    struct text sum = {0};
    add_checksum(&sum, in->bytes, in->length - CHECKSUM_BYTES);
    bool intact = memcmp(sum.bytes, in->bytes + in->length - CHECKSUM_BYTES, CHECKSUM_BYTES) == 0;
    text_free(&sum);
    if (!intact) {
        text_add(error, "its checksum is wrong, so it has been cut short or altered");
        return false;
    }
    struct text body = {.bytes = in->bytes + head, .length = in->length - head - CHECKSUM_BYTES};
    if (!tagged_read(&body, envelope_layout(), envelope, error)) {
        return false;
    }
    if (envelope->format > FORMAT) {
        text_add(error, "it is in a later format");
    }
    return envelope->format <= FORMAT;
}

static bool restore_levels(struct game *g, struct envelope *envelope, struct text *error)
{
    EACH (stored_level, stored, &envelope->levels) {
        struct place *place = place_numbered(g, stored->place);
        if (!place || place->packed.bytes) {
            text_add(error, "it holds a level that is not in its dungeon");
            return false;
        }
        place->packed = stored->section;
        stored->section = (struct text){0};
    }
    if (!place_numbered(g, g->place)) {
        text_add(error, "its hero is not in its dungeon");
        return false;
    }
    return level_open(g, g->place, error);
}

struct game *checkpoint_read(const struct text *in, struct checkpoint_notes *notes, struct text *error)
{
    struct envelope envelope = {0};
    struct game *g = allocate(1, sizeof *g);
    bool sound = envelope_open(in, &envelope, error) && unpack(&envelope.game, game_layout(), g, error) &&
                 restore_levels(g, &envelope, error) && world_check(g, error);
    if (!sound && envelope.version && strcmp(envelope.version, GAME_VERSION) != 0) {
        text_format(error, " (it was written by TeNetHack %.20s, and this is %s)", envelope.version, GAME_VERSION);
    }
    *notes = (struct checkpoint_notes){envelope.journal_offset, envelope.seconds_played};
    saved_release(envelope_layout(), &envelope);
    if (!sound) {
        world_free(g);
        return NULL;
    }
    deal_looks(g);
    return g;
}
