/* Deciding whether the hero is told, and passing it on to the client. */
#include "sense/narrate.h"

#include "sense/sight.h"

#include <string.h>

/* About a thousand messages. The oldest are dropped a quarter at a time. */
enum { HISTORY_BYTES = 32768 };
enum { NEARBY = 8 };

static bool has_audience(const struct game *g)
{
    return g->client && hero_is_about(g) && !game_is_over(g);
}

static bool is_perceived(const struct game *g, const struct story *story)
{
    if (story->who || story->whom) {
        return (story->who && hero_perceives(g, story->who)) || (story->whom && hero_perceives(g, story->whom));
    }
    if (on_map(story->at)) {
        return hero_sees(g, story->at);
    }
    if (!story->item || story->item->place == ITEM_NONE || !item_present(story->item)) {
        return true;
    }
    const struct creature *carrier = item_carrier(g, story->item);
    return carrier ? hero_perceives(g, carrier) : hero_sees(g, item_pos(g, story->item));
}

static const char *what_is_heard(const struct game *g, const struct story *story)
{
    struct pos source = story->who ? story->who->at : story->at;
    return story->distant && distance(g->you->at, source) > NEARBY ? story->distant : story->unseen;
}

static bool goes_unnoticed(struct game *g, const struct story *story)
{
    return (story->who || story->whom) && !story->regardless && !what_is_heard(g, story) &&
           (!story->who || surely_unperceived(g, story->who)) && (!story->whom || surely_unperceived(g, story->whom));
}

static void remember(struct game *g, const char *message)
{
    if (g->messages.length > HISTORY_BYTES) {
        const char *cut = strchr(g->messages.bytes + HISTORY_BYTES / 4, '\n');
        text_drop_front(&g->messages, cut ? (size_t)(cut + 1 - g->messages.bytes) : g->messages.length);
    }
    text_add(&g->messages, message);
    text_add_char(&g->messages, '\n');
}

/* The part of a format that the hero has the senses for, which may be empty. */
static const char *as_sensed(struct game *g, const char *format)
{
    static const char otherwise[] = "{else}";
    bool seen = starts_with(format, "{seen}");
    bool marked = seen || starts_with(format, "{heard}");
    if (!marked && !starts_with(format, "You hear ")) {
        return format;
    }
    const char *start = marked ? strchr(format, '}') + 1 : format;
    const char *rest = strstr(format, otherwise);
    if (creature_has(g, g->you, seen ? PROP_BLINDNESS : PROP_DEAFNESS)) {
        return rest ? rest + strlen(otherwise) : "";
    }
    return rest ? scratch_format(g, "%.*s", (int)(rest - start), start) : start;
}

/* Dying puts an end to it. */
static bool is_in_reverie(const struct game *g)
{
    return level_is(g, LEVEL_REVERIE) && g->you->hp.now > 0;
}

bool narrate_story(struct game *g, const struct story *story)
{
    if (!has_audience(g) || goes_unnoticed(g, story)) {
        return false;
    }
    sight_refresh(g);
    bool perceived = story->regardless || is_perceived(g, story);
    struct story told = *story;
    told.format = perceived ? story->format : what_is_heard(g, story);
    if (story->self && is_hero(g, story->who)) {
        told.format = story->self;
    }
    told.format = told.format ? as_sensed(g, told.format) : "";
    if (!*told.format) {
        return false;
    }
    g->narrations++;
    if (is_in_reverie(g) && !story->intrudes) {
        return perceived;
    }
    const char *message = phrase_story(g, &told);
    if (*message == '"' && creature_has(g, g->you, PROP_DEAFNESS)) {
        message = scratch_format(g, "You are given to understand: %s", message);
    }
    remember(g, message);
    g->client->message(g->client->context, g, message);
    return perceived;
}

bool narrate_telling(struct game *g, const char *other, const char *self, const struct creature *who)
{
    return narrate(g, other, .who = who, .self = *self ? self : NULL);
}

const char *phrase_story(struct game *g, const struct story *story)
{
    struct text text = {0};
    add_story(g, story, &text);
    return scratch_keep(g, &text);
}

void recite_verse(struct game *g, const char *verse)
{
    if (has_audience(g)) {
        sight_refresh(g);
        remember(g, verse);
        g->client->message(g->client->context, g, scratch_format(g, VERSE_MARK "%s", verse));
    }
}

void address_hero(struct game *g, const char *words)
{
    narrate(g, "\"{text}\"", .text = words);
    disturb(g);
}

void show_page(struct game *g, struct text *page)
{
    if (has_audience(g)) {
        sight_refresh(g);
        g->client->page(g->client->context, g, text_string(page));
    }
    text_free(page);
}

void flash(struct game *g, struct pos at, struct glyph glyph, bool trail)
{
    if (has_audience(g) && hero_sees(g, at)) {
        g->client->flash(g->client->context, g, &(struct flash){at, glyph, trail});
    }
}

void flash_end(struct game *g)
{
    if (g->client) {
        g->client->flash(g->client->context, g, NULL);
    }
}

void pause_for_player(struct game *g)
{
    if (has_audience(g)) {
        sight_refresh(g);
        g->client->pause(g->client->context, g);
    }
}

void disturb(struct game *g)
{
    if (!has_audience(g)) {
        return;
    }
    g->hero.changing = (struct change){0};
    const struct occupation_def *occupation = &occupation_defs[g->hero.task.kind];
    if (g->hero.task.kind && !occupation->steady) {
        g->hero.task = (struct task){0};
        narrate(g, "You stop {text}.", .text = occupation->doing);
    }
    g->client->disturb(g->client->context, g);
}
