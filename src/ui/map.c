/* The tiles of the map, redrawn only where the view has changed. */
#include "base/area.h"
#include "ui/screen.h"

#include <uchar.h>

enum { FLASH_MILLISECONDS = 25 };

void map_put_tile(struct ui *ui, struct pos pos, struct tile tile)
{
    struct tile *shown = &ui->frame.map[pos.y][pos.x];
    if (tile.character <= ' ') {
        tile = tile.ink.background || tile.ink.style ? (struct tile){' ', tile.ink} : (struct tile){0};
    }
    if (shown->character != tile.character || !same_ink(shown->ink, tile.ink)) {
        *shown = tile;
        ui->frame.changed_rows |= 1U << pos.y;
    }
}

void map_put_row(struct ui *ui, int y, const char *words, size_t length, struct ink ink)
{
    const char *end = words + length;
    for (int x = 1; x < MAP_WIDTH; x++) {
        uint32_t character = ' ';
        words += words < end ? max(1, utf8_decode(words, &character)) : 0;
        map_put_tile(ui, pos_at(x, y), (struct tile){character, screen_ink(ui, ink)});
    }
}

static struct tile tile_of(const struct ui *ui, struct glyph glyph)
{
    glyph.color = view_is_antique(ui->g) ? COLOR_NONE : glyph.color;
    return (struct tile){(unsigned char)glyph.symbol, screen_ink(ui, (struct ink){.color = glyph.color})};
}

/* A tile on a colored ground, or in a style where color is not enough. */
static struct tile highlighted(const struct ui *ui, struct glyph glyph, enum color background, uint8_t style)
{
    struct ink ink = screen_needs_styles(ui) ? (struct ink){.color = glyph.color, .style = style}
                                             : (struct ink){.color = glyph.color, .background = background};
    if (view_is_antique(ui->g)) {
        ink = (struct ink){.style = style};
    }
    return (struct tile){(unsigned char)glyph.symbol, screen_ink(ui, ink)};
}

struct tile map_tinted(const struct ui *ui, struct tile tile, enum color background, uint8_t style)
{
    struct ink ink = highlighted(ui, (struct glyph){' ', tile.ink.color}, background, style).ink;
    return (struct tile){tile.character ? tile.character : ' ', ink};
}

char map_terrain_symbol(const struct options *options, enum terrain terrain, bool upright)
{
    const struct terrain_def *def = &terrain_defs[terrain];
    if (options->terrain_symbols[terrain][upright]) {
        return options->terrain_symbols[terrain][upright];
    }
    if (upright && def->upright) {
        return def->upright;
    }
    return def->symbol.symbol;
}

/* A wall joins its neighbor, unless both lie in the midst of two walls that run side by side. */
static bool wall_joins(const struct area *walls, struct pos pos, enum direction direction)
{
    int beside = 0;
    for (int turn = -2; turn <= 2; turn++) {
        beside += area_has(walls, step_toward(pos, direction_turned(direction, turn)));
    }
    return beside < 5 && area_has(walls, step_toward(pos, direction));
}

static uint32_t wall_line(const struct area *walls, struct pos pos, bool upright)
{
    /* By the joins, as bits: north 1, east 2, south 4, west 8. */
    static const char32_t lines[] = U"─│─└││┌├─┘─┴┐┤┬┼";
    int joins = wall_joins(walls, pos, NORTH) | wall_joins(walls, pos, EAST) << 1 | wall_joins(walls, pos, SOUTH) << 2 |
                wall_joins(walls, pos, WEST) << 3;
    bool stub = (joins & (joins - 1)) == 0;
    return lines[stub ? upright : joins];
}

static bool draws_lines(const struct ui *ui)
{
    int symset = ui->options->symset;
    return !ui->options->screen_reader && (symset == SYMSET_AUTO ? ui->shape.framed : symset != SYMSET_PLAIN);
}

/* Walls and ground that are gray anyway show what the hero has in sight. */
static enum color shaded(enum terrain terrain, const struct square_view *square, enum color color)
{
    bool wall = terrain == TERRAIN_WALL;
    if (color != COLOR_GRAY || terrain_is(terrain, FOOTING_FEATURE) || terrain == TERRAIN_CLOUD) {
        return color;
    }
    if (!square->in_sight) {
        return wall || terrain == TERRAIN_CORRIDOR ? TINT_MEMORY : TINT_FRAME;
    }
    return wall ? TINT_STONE : TINT_LIGHT;
}

/* What only color tells from water, or from a floor. */
static uint8_t terrain_style(enum terrain terrain)
{
    if (terrain == TERRAIN_LAVA) {
        return STYLE_INVERSE;
    }
    return terrain == TERRAIN_ICE ? STYLE_UNDERLINE : 0;
}

static struct tile terrain_tile(const struct ui *ui, struct pos pos, const struct square_view *square)
{
    const struct options *options = ui->options;
    enum terrain terrain = square->terrain;
    struct glyph glyph = {map_terrain_symbol(options, terrain, square->upright), terrain_defs[terrain].symbol.color};
    bool antique = view_is_antique(ui->g);
    if (antique && terrain_defs[terrain].antique) {
        glyph.symbol = terrain_defs[terrain].antique;
    }
    if (terrain == TERRAIN_FLOOR && !square->in_sight && !square->lit) {
        if (!options->dark_room || antique) {
            return (struct tile){0};
        }
        glyph.color = COLOR_BLACK;
    }
    if (square->junction) {
        glyph.color = COLOR_YELLOW;
    }
    if (terrain == TERRAIN_CORRIDOR && options->lit_corridor && square->in_sight) {
        glyph.color = COLOR_WHITE;
    }
    if (options->hilite_sight && ui->shape.rich) {
        glyph.color = shaded(terrain, square, glyph.color);
    }
    struct tile tile = tile_of(ui, glyph);
    tile.ink.style = screen_needs_styles(ui) ? terrain_style(terrain) : 0;
    if (antique || !draws_lines(ui) || options->terrain_symbols[terrain][square->upright]) {
        return tile;
    }
    if (terrain == TERRAIN_WALL) {
        tile.character = wall_line(&ui->map.walls, pos, square->upright);
    } else if (terrain == TERRAIN_OPEN_DOOR) {
        tile.character = U'▒';
    } else if (terrain == TERRAIN_CORRIDOR && options->symset == SYMSET_AUTO && ui->shape.rich) {
        tile.character = U'░';
    } else if (glyph.symbol == '.') {
        tile.character = U'·';
    }
    return tile;
}

static struct tile item_tile(const struct ui *ui, const struct square_view *square)
{
    const struct options *options = ui->options;
    struct glyph glyph = square->item_glyph;
    bool on_stairs = terrain_is(square->terrain, FOOTING_UPWARD) || terrain_is(square->terrain, FOOTING_DOWNWARD);
    if (square->boulder) {
        glyph.symbol = options->boulder;
    } else if (view_is_antique(ui->g) && object_class_defs[square->item].antique) {
        glyph.symbol = object_class_defs[square->item].antique;
    } else if (options->class_symbols[square->item] && glyph.symbol == object_class_defs[square->item].symbol) {
        glyph.symbol = options->class_symbols[square->item];
    }
    if (options->hilite_hidden_stairs && on_stairs) {
        return highlighted(ui, glyph, COLOR_RED, STYLE_UNDERLINE);
    }
    if (options->hilite_pile && square->pile) {
        return highlighted(ui, glyph, COLOR_BLUE, STYLE_INVERSE);
    }
    return tile_of(ui, glyph);
}

/* A scatter of about one square in four, with no pattern to the eye. */
static bool has_wisp(struct pos pos)
{
    uint32_t hash = (uint32_t)square_index(pos) * UINT32_C(0x9E3779B1);
    return (hash ^ hash >> 15) * UINT32_C(0x85EBCA6B) < UINT32_MAX / 4;
}

static struct tile square_tile(const struct ui *ui, struct pos pos, const struct square_view *square)
{
    if (!ui->map.bare) {
        if (square->marked) {
            return tile_of(ui, (struct glyph){'I', COLOR_NONE});
        }
        if (square->region && (!region_defs[square->region].wispy || has_wisp(pos))) {
            return tile_of(ui, region_defs[square->region].symbol);
        }
        if (square->item) {
            return item_tile(ui, square);
        }
        if (square->trap) {
            struct glyph glyph = trap_defs[square->trap].symbol;
            char chosen = ui->options->trap_symbols[square->trap];
            return tile_of(ui, chosen ? (struct glyph){chosen, glyph.color} : glyph);
        }
    }
    return square->terrain ? terrain_tile(ui, pos, square) : (struct tile){0};
}

static struct tile creature_tile(const struct ui *ui, const struct creature_view *creature)
{
    const struct options *options = ui->options;
    struct glyph glyph = creature->glyph;
    if (creature->is_hero && options->showrace && !ui->status.changed_form && glyph.symbol == '@') {
        glyph.symbol = species_defs[race_defs[ui->status.character.race].species].symbol.symbol;
    }
    if (options->species_colors[creature->species]) {
        glyph.color = options->species_colors[creature->species];
    }
    char chosen = options->creature_symbols[glyph.symbol & (ASCII_CHARACTERS - 1)];
    if (chosen) {
        glyph.symbol = chosen;
    }
    if (creature->is_hero || !creature->species) {
        return tile_of(ui, glyph);
    }
    if (creature->tame) {
        return options->hilite_pet ? highlighted(ui, glyph, COLOR_BLUE, STYLE_INVERSE) : tile_of(ui, glyph);
    }
    if (creature->peaceful && options->hilite_peaceful) {
        return highlighted(ui, glyph, COLOR_BROWN, STYLE_UNDERLINE);
    }
    if (creature->sensed && options->use_inverse) {
        return highlighted(ui, glyph, COLOR_MAGENTA, STYLE_BOLD);
    }
    return tile_of(ui, glyph);
}

static void draw_creatures(struct ui *ui)
{
    struct creature_view creature;
    ui->map.covered = ui->map.flashed;
    for (int cursor = 0; !ui->map.bare && !ui->map.elsewhere && view_next_creature(ui->g, &cursor, &creature);) {
        if (on_map(creature.at) && !area_has(&ui->map.flashed, creature.at)) {
            area_add(&ui->map.covered, creature.at);
            map_put_tile(ui, creature.at, creature_tile(ui, &creature));
        }
    }
}

/* A wall that comes or goes changes the lines around it, and adds those squares to `stale`. */
static void note_wall(struct ui *ui, struct pos pos, bool wall, struct area *stale)
{
    if (wall != area_has(&ui->map.walls, pos)) {
        bits_assign(ui->map.walls.bits, square_index(pos), wall);
        EACH_COMPASS_POINT (direction) {
            area_add(stale, step_toward(pos, direction));
        }
    }
}

static void draw_square(struct ui *ui, struct pos pos, struct area *stale)
{
    struct square_view square = ui->map.elsewhere ? ui->map.elsewhere[square_index(pos)] : view_square(ui->g, pos);
    bits_assign(ui->map.items_in_sight.bits, square_index(pos), square.item && square.in_sight && !square.marked);
    if (draws_lines(ui)) {
        note_wall(ui, pos, terrain_is(square.terrain, FOOTING_WALL), stale);
    }
    if (!area_has(&ui->map.covered, pos)) {
        struct tile tile = square_tile(ui, pos, &square);
        map_put_tile(ui, pos, square.excluded ? map_tinted(ui, tile, COLOR_RED, STYLE_INVERSE) : tile);
    }
}

void map_refresh(struct ui *ui)
{
    struct map_state *map = &ui->map;
    struct area stale = map->covered;
    struct area beside_walls = {0};
    draw_creatures(ui);
    stale = area_without(stale, &map->covered);
    changes_collect(&map->changes, ui->g, !map->current, &stale);
    EACH_SQUARE_IN (pos, &stale) {
        draw_square(ui, pos, &beside_walls);
    }
    EACH_SQUARE_IN (pos, &beside_walls) {
        draw_square(ui, pos, &stale);
    }
    map->current = true;
}

void map_flash(struct ui *ui, const struct flash *flash)
{
    struct map_state *map = &ui->map;
    if (on_map(map->missile)) {
        bits_assign(map->flashed.bits, square_index(map->missile), false);
        map->missile = NOWHERE;
    }
    if (!flash) {
        map->flashed = (struct area){0};
        return;
    }
    if (!ui->options->timed_delay || ui->options->screen_reader || !on_map(flash->at)) {
        return;
    }
    map->missile = flash->trail ? NOWHERE : flash->at;
    area_add(&map->flashed, flash->at);
    map_put_tile(ui, flash->at, tile_of(ui, flash->glyph));
    area_add(&map->covered, flash->at);
    screen_linger(ui, FLASH_MILLISECONDS);
}
