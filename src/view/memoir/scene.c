/* The last moments of a game, in its memoir: the map, the status lines and the messages. */
#include "view/memoir/writing.h"
#include "view/pages.h"

#include <inttypes.h>
#include <string.h>

enum { LATEST_MESSAGES = 50 };

static struct glyph glyph_of_square(struct square_view square)
{
    const struct terrain_def *terrain = &terrain_defs[square.terrain];
    if (square.marked) {
        return (struct glyph){'I', COLOR_NONE};
    }
    if (square.region && !region_defs[square.region].wispy) {
        return region_defs[square.region].symbol;
    }
    if (square.item) {
        return square.item_glyph;
    }
    if (square.trap) {
        return trap_defs[square.trap].symbol;
    }
    if (square.upright && terrain->upright) {
        return (struct glyph){terrain->upright, terrain->symbol.color};
    }
    return square.terrain ? terrain->symbol : (struct glyph){' ', COLOR_NONE};
}

static struct spot spot_at(const struct game *g, struct pos at)
{
    struct square_view square = view_square(g, at);
    struct spot spot = {.glyph = glyph_of_square(square), .in_sight = square.in_sight};
    struct creature_view creature;
    bool occupied = view_creature_at(g, at, &creature);
    if (occupied) {
        spot.glyph = creature.glyph;
        spot.hero = creature.is_hero;
    } else if (square.terrain && spot.glyph.symbol == terrain_defs[square.terrain].symbol.symbol && !square.item) {
        spot.ground = spot.glyph.symbol == '.' || square.terrain == TERRAIN_CORRIDOR;
        spot.liquid = terrain_is(square.terrain, FOOTING_LIQUID);
    }
    if (occupied || spot.glyph.symbol != ' ') {
        struct text description = {0};
        struct text clean = {0};
        view_describe(g, at, &description);
        text_add_clean(&clean, text_string(&description), SIZE_MAX);
        text_free(&description);
        spot.called = clean.bytes;
    }
    return spot;
}

static void add_conditions(const struct status_view *status, struct text *out)
{
    if (status->hunger) {
        text_format(out, " %s", hunger_defs[status->hunger].labels[0]);
    }
    if (status->load) {
        text_format(out, " %s", load_defs[status->load].labels[0]);
    }
    for (int condition = CONDITION_NONE + 1; condition < CONDITION_COUNT; condition++) {
        if (set_has(status->conditions, condition)) {
            text_format(out, " %s", condition_defs[condition].labels[0]);
        }
    }
}

static void add_status_lines(const struct game *g, struct text *out)
{
    static const char labels[ATTRIBUTE_COUNT][3] = {"", "St", "Dx", "Co", "In", "Wi", "Ch"};
    struct status_view status;
    view_status(g, &status);
    text_format(out, "%s the %s ", status.name, status.title);
    for (int attribute = ATTRIBUTE_NONE + 1; attribute < ATTRIBUTE_COUNT; attribute++) {
        text_format(out, " %s:", labels[attribute]);
        add_attribute_figure(attribute, status.attributes[attribute], out);
    }
    size_t start = out->length;
    text_format(out, " %s\n%s", alignment_word(status.character), status.place_label);
    text_capitalize(out, start + 1);
    if (!status.place_named) {
        text_format(out, ":%d", status.place_number);
    }
    text_format(out, " $:%" PRId64 " HP:%d(%d) Pw:%d(%d) AC:%d Xp:%d/%" PRId64 " T:%d", status.gold, status.hp,
                status.max_hp, status.energy, status.max_energy, status.armor_class, status.level, status.experience,
                status.turn);
    add_conditions(&status, out);
    text_add_char(out, '\n');
}

void write_map(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "map", "The last scene");
    EACH_SQUARE (at) {
        memoir->map[at.y][at.x] = spot_at(g, at);
    }
    write_text(memoir, BLOCK_MAP, &(struct text){0});
    struct text lines = {0};
    add_status_lines(g, &lines);
    write_text(memoir, BLOCK_DRAWING, &lines);
}

void write_messages(const struct game *g, struct memoir *memoir)
{
    write_section(memoir, "messages", "Latest messages");
    const char *messages = view_messages(g);
    size_t start = strlen(messages);
    for (int newlines = 0; start > 0; start--) {
        if (messages[start - 1] == '\n' && ++newlines > LATEST_MESSAGES) {
            break;
        }
    }
    for (const char *line = messages + start; *line;) {
        int length = (int)strcspn(line, "\n");
        struct block *entry = write_block(memoir, BLOCK_ENTRY, "%.*s", length, line);
        entry->tone = starts_with(line, VERSE_MARK) ? TONE_VERSE : TONE_PLAIN;
        line += length + (line[length] == '\n');
    }
}
