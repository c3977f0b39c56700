/* The map and the status, in words. */
#include "ui/display/speech.h"

#include "ui/display/panels.h"
#include "ui/menu/menu.h"
#include "ui/messages.h"
#include "ui/position.h"
#include "ui/screen.h"

enum { MOST_ANNOUNCED = 5, MOST_FRONTIERS = 3 };

/* "jackal, 2 north 5 east" */
static void add_thing_at(const struct ui *ui, struct pos at, struct text *out)
{
    struct pos hero = view_hero_pos(ui->g);
    int south = at.y - hero.y;
    int east = at.x - hero.x;
    view_describe(ui->g, at, out);
    text_add_char(out, ',');
    if (south) {
        text_format(out, " %d %s", abs(south), south > 0 ? "south" : "north");
    }
    if (east) {
        text_format(out, " %d %s", abs(east), east > 0 ? "east" : "west");
    }
}

static bool is_news(const struct speech_state *before, const struct acquaintance *now)
{
    for (int i = 0; i < before->count; i++) {
        if (before->known[i].self.id == now->self.id) {
            return now->threatens && !before->known[i].threatens;
        }
    }
    return true;
}

void speech_announce(struct ui *ui)
{
    if (!ui->options->spot_monsters && !ui->options->screen_reader) {
        return;
    }
    struct sight sights[MOST_SIGHTS];
    int count = sights_list(ui, sights);
    struct speech_state now = {.known = allocate((size_t)count + 1, sizeof *now.known)};
    int news = 0;
    for (int i = 0; i < count && sights[i].is_creature; i++) {
        const struct creature_view *creature = &sights[i].creature;
        bool threatens = !creature->peaceful && distance(creature->at, view_hero_pos(ui->g)) == 1;
        now.known[now.count++] = (struct acquaintance){creature->self, threatens};
        if (is_news(&ui->speech, &now.known[i]) && news++ < MOST_ANNOUNCED) {
            struct text thing = {0};
            add_thing_at(ui, creature->at, &thing);
            messages_note(ui, "%s: %s.", threatens ? "Beside you" : "In view", text_string(&thing));
            text_free(&thing);
        }
    }
    if (news > MOST_ANNOUNCED) {
        messages_note(ui, "And %d more.", news - MOST_ANNOUNCED);
    }
    free(ui->speech.known);
    ui->speech = now;
}

void speech_mention_wall(struct ui *ui, enum direction direction)
{
    if (!ui->options->mention_walls && !ui->options->screen_reader) {
        return;
    }
    enum terrain terrain = view_square(ui->g, step_toward(view_hero_pos(ui->g), direction)).terrain;
    if (ui->messages.unread.text.length == 0 && (!terrain || terrain_is(terrain, FOOTING_SOLID))) {
        messages_note(ui, "In the way: %s.", terrain_defs[terrain ? terrain : TERRAIN_ROCK].called);
    }
}

static void add_ways(const struct ui *ui, struct text *page)
{
    struct pos hero = view_hero_pos(ui->g);
    int ways = 0;
    EACH_COMPASS_POINT (direction) {
        if (view_may_step(ui->g, hero, step_toward(hero, direction))) {
            text_format(page, "%s%s", ways++ ? ", " : "You can step ", name_of(&direction_names, direction));
        }
    }
    text_add(page, ways ? ".\n" : "You know of no way to step.\n");
}

static void add_landmarks(const struct ui *ui, const char *heading, enum interest landmark, int most, struct text *page)
{
    struct pos squares[MAP_SQUARES];
    int count = min(position_landmarks(ui, landmark, false, squares), most);
    if (count > 0) {
        text_format(page, PAGE_HEADING "%s\n", heading);
    }
    for (int i = 0; i < count; i++) {
        add_thing_at(ui, squares[i], page);
        text_add_char(page, '\n');
    }
}

void perform_look_around(struct ui *ui)
{
    struct text page = {0};
    struct square_view here = view_square(ui->g, view_hero_pos(ui->g));
    if (here.terrain) {
        text_format(&page, "Underfoot: %s%s.\n", terrain_defs[here.terrain].called,
                    here.item ? ", with something on it" : "");
    }
    add_ways(ui, &page);
    add_landmarks(ui, "Around you, nearest first", INTEREST_ANY, MAP_SQUARES, &page);
    add_landmarks(ui, "Unexplored beyond", INTEREST_FRONTIER, MOST_FRONTIERS, &page);
    menu_show_page(ui, text_string(&page), false);
    text_free(&page);
}

static void add_state(struct text *page, const char *name)
{
    size_t start = page->length + 1;
    text_format(page, " %s.", name);
    text_capitalize(page, start);
}

static void add_troubles(const struct status_view *status, struct text *page)
{
    for (int condition = 1; condition < CONDITION_COUNT; condition++) {
        if (set_has(status->conditions, condition)) {
            add_state(page, condition_defs[condition].name);
        }
    }
    if (status->hunger) {
        add_state(page, hunger_defs[status->hunger].labels[0]);
    }
    if (status->load) {
        add_state(page, load_defs[status->load].labels[0]);
    }
}

static void add_attributes(const struct status_view *status, struct text *page)
{
    for (int attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++) {
        int value = status->attributes[attribute];
        size_t start = page->length;
        text_format(page, "%s ", name_of(&attribute_names, attribute));
        text_capitalize(page, start);
        if (attribute != ATTRIBUTE_STRENGTH || value <= STRENGTH_18) {
            text_format(page, "%d. ", value);
        } else if (value <= STRENGTH_18_100) {
            text_format(page, "18 and %d hundredths. ", value - STRENGTH_18);
        } else {
            text_format(page, "%d. ", value - STRENGTH_18_100 + STRENGTH_18);
        }
    }
}

/* What matters most comes first, since the listener may not wait for the rest. */
void perform_read_status(struct ui *ui)
{
    struct status_view status;
    struct text page = {0};
    view_status(ui->g, &status);
    text_format(&page, "Hit points %d of %d.", max(status.hp, 0), status.max_hp);
    add_troubles(&status, &page);
    text_format(&page, "\nEnergy %d of %d. Armor class %d. Gold %lld.\n", status.energy, status.max_energy,
                status.armor_class, (long long)status.gold);
    if (status.has_sanity) {
        text_format(&page, "Sanity %d. Insight %d.\n", status.sanity, status.insight);
    }
    status_add_place(&status, &page);
    text_format(&page, ". Turn %d.\n%s the %s, %s, %s %d.\n", status.turn, status.name, status.title,
                alignment_word(status.character), status.changed_form ? "hit dice" : "experience level", status.level);
    add_attributes(&status, &page);
    menu_show_page(ui, text_string(&page), false);
    text_free(&page);
}
