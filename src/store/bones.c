/* Which levels have bones, their file, and taking one off the shelf. */
#include "store/bones.h"

#include "base/packed.h"
#include "store/afterlife.h"
#include "store/checkpoint.h"
#include "store/journal.h"
#include "world/chance.h"
#include "world/check.h"
#include "world/residence.h"

#include <errno.h>
#include <string.h>

SAVED_LAYOUT(bones, BONES_FIELDS);

/* The format rises only with a change that an earlier release must not try to read. */
enum { FORMAT = 1, LARGEST_FILE = 1 << 20 };
enum { DEPTH_PER_ODDS = 4, FINDING_ODDS = 3 };

static const char signature[] = "TeNetHack bones\n";

/* A level fits another game's dungeon only if the same ways lead out of it there. */
static bool is_eligible(const struct game *g, const struct place *place)
{
    EACH (link, link, &place->links) {
        if (link->by == BY_PORTAL || link_branches(g, place, link)) {
            return false;
        }
    }
    return (place->special || place->links.count == 2) && place->depth >= DEPTH_PER_ODDS &&
           !set_has(place->traits, LEVEL_NO_BONES) && !g->birth.exploring;
}

/* "Dungeons-7", "oracle", "debug-Dungeons-7". */
static void add_shelf_name(const struct game *g, const struct place *place, struct text *out)
{
    text_add(out, g->birth.debugging ? "debug-" : "");
    if (place->special) {
        text_add(out, place->special);
    } else {
        text_format(out, "%s-%d", branch_defs[place->branch].name, place->depth);
    }
}

static void choose_shelf(const struct game *g, const struct place *place)
{
    struct text name = {0};
    add_shelf_name(g, place, &name);
    int64_t pool = g->host->bones_pools > 1 ? g->birth.time % g->host->bones_pools : 0;
    if (pool > 0) {
        text_format(&name, "_%d", (int)pool);
    }
    g->host->choose_bones(g->host->context, text_string(&name));
    text_free(&name);
}

static void write_bones(const struct game *g, struct text *out)
{
    struct text shelf = {0};
    add_shelf_name(g, here(g), &shelf);
    struct bones bones = {
        .format = FORMAT, .shelf = shelf.bytes, .turn = g->turn, .traits = here(g)->traits, .links = here(g)->links};
    pack(&bones.level, level_layout(), g->level);
    text_add(out, signature);
    pack(out, bones_layout(), &bones);
    text_free(&bones.level);
    text_free(&shelf);
}

/* NULL, with the cause logged, if the game is in no state to be copied. */
static struct game *copy_game(const struct game *g)
{
    struct text bytes = {0};
    struct text error = {0};
    struct checkpoint_notes notes = {0};
    text_add(&error, "no bones were left: ");
    checkpoint_write(g, notes, &bytes);
    struct game *copy = checkpoint_read(&bytes, &notes, &error);
    if (!copy) {
        log_error(g, text_string(&error));
    }
    text_free(&bytes);
    text_free(&error);
    return copy;
}

void bones_make(const struct game *g, struct text *out)
{
    struct rng rng = g->rng;
    if (fate_defs[g->ending.fate].final || !is_eligible(g, here(g)) ||
        (!g->birth.debugging && rng_below(&rng, 1 + here(g)->depth / DEPTH_PER_ODDS) == 0)) {
        return;
    }
    struct game *copy = copy_game(g);
    if (copy) {
        lay_to_rest(copy);
        write_bones(copy, out);
        world_free(copy);
    }
}

int bones_shelve(const struct game *g, const struct text *bytes)
{
    choose_shelf(g, here(g));
    struct text last_byte = {0};
    int found = g->host->read(g->host->context, FILE_BONES, -1, &last_byte);
    text_free(&last_byte);
    return found == ENOENT ? g->host->replace(g->host->context, FILE_BONES, bytes) : found;
}

static bool read_bones(const struct text *in, struct bones *bones, struct text *error)
{
    size_t head = strlen(signature);
    if (in->length > LARGEST_FILE || !starts_with(text_string(in), signature)) {
        text_add(error, in->length > LARGEST_FILE ? "it is too large" : "it is not a TeNetHack bones file");
        return false;
    }
    if (!unpack(&(struct text){.bytes = in->bytes + head, .length = in->length - head}, bones_layout(), bones, error)) {
        return false;
    }
    text_add(error, bones->format > FORMAT ? "it is in a later format" : "");
    return bones->format <= FORMAT;
}

/* Opens the level in a game of its own, so that nothing comes of it if it is unsound. */
static bool is_sound(const struct game *g, const struct place *place, const struct bones *bones, struct text *error)
{
    struct game *trial = world_new(&g->birth);
    memset(&trial->artifacts, UINT8_MAX, sizeof trial->artifacts);
    struct place *site = place_new(trial, place->branch, place->depth);
    bool sound = level_open_foreign(trial, site->number, &bones->level, error) && level_check(trial, error);
    EACH (link, link, &bones->links) {
        if (sound && terrain_at(trial, link->at) != link->by) {
            text_add(error, "it has lost its stairs");
            sound = false;
        }
    }
    world_free(trial);
    return sound;
}

static bool fits(const struct game *g, const struct place *place, const struct bones *bones, struct text *error)
{
    struct text shelf = {0};
    add_shelf_name(g, place, &shelf);
    bool same = bones->shelf && strcmp(bones->shelf, text_string(&shelf)) == 0 && bones->turn >= 0 &&
                bones->links.count == place->links.count;
    for (int i = 0; same && i < place->links.count; i++) {
        same = bones->links.at[i]->by == place->links.at[i]->by && on_map(bones->links.at[i]->at);
    }
    text_free(&shelf);
    text_add(error, same ? "" : "it is of some other level");
    return same && is_sound(g, place, bones, error);
}

/* If they will not do, it appends the cause and opens nothing. */
static bool open_from(struct game *g, struct place *place, const struct text *bytes, struct text *error)
{
    struct bones bones = {0};
    bool opened = read_bones(bytes, &bones, error) && fits(g, place, &bones, error) &&
                  level_open_foreign(g, place->number, &bones.level, error);
    if (opened) {
        for (int i = 0; i < place->links.count; i++) {
            place->links.at[i]->at = bones.links.at[i]->at;
        }
        set_add_all(place->traits, bones.traits);
        place->visited = true;
        g->hero.bones_met++;
        inherit_level(g, bones.turn);
    }
    saved_release(bones_layout(), &bones);
    return opened;
}

bool bones_would_open(const struct game *g, const struct place *place, const struct text *bytes, struct text *error)
{
    struct bones bones = {0};
    bool sound = read_bones(bytes, &bones, error) && fits(g, place, &bones, error);
    saved_release(bones_layout(), &bones);
    return sound;
}

/* Of any number of games that try to move one file, only one succeeds. `bytes` stays empty unless they are sound. */
static void claim(struct game *g, const struct place *place, struct text *bytes)
{
    const struct host *host = g->host;
    choose_shelf(g, place);
    if (host->move(host->context, FILE_BONES, FILE_CLAIMED_BONES) != 0) {
        return;
    }
    struct text report = {0};
    text_add(&report, "the bones of ");
    add_shelf_name(g, place, &report);
    text_add(&report, " were set aside: ");
    int failure = host->read(host->context, FILE_CLAIMED_BONES, -(LARGEST_FILE + 1), bytes);
    text_add(&report, failure ? strerror(failure) : "");
    if (failure || !bones_would_open(g, place, bytes, &report)) {
        text_truncate(bytes, 0);
        log_error(g, text_string(&report));
        host->move(host->context, FILE_CLAIMED_BONES, FILE_BAD_BONES);
    } else {
        host->remove(host->context, FILE_CLAIMED_BONES);
    }
    text_free(&report);
}

bool bones_open(struct game *g, int number)
{
    struct place *place = place_numbered(g, number);
    if (!is_eligible(g, place) || (!g->birth.debugging && !one_in(g, FINDING_ODDS))) {
        return false;
    }
    struct text bytes = {0};
    struct text error = {0};
    if (!journal_recall(g, "bones", &bytes)) {
        /* A chosen seed must give the same game in any playground. */
        if (g->host && (!g->birth.seeded || g->birth.debugging)) {
            claim(g, place, &bytes);
        }
        journal_note(g, "bones", &bytes);
    }
    bool opened = bytes.length > 0 && open_from(g, place, &bytes, &error);
    text_free(&bytes);
    text_free(&error);
    return opened;
}
