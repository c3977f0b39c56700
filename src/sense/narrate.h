/* Telling the hero what happens: one sentence serves whoever it happens to. */
#pragma once

#include "world/state.h"

/*
 *     narrate(g, "{Who} {hits} {whom} with {his item}!", .who = a, .whom = b, .item = club);
 *
 * gives "You hit the jackal with your club!" or "It hits you with a club!". A capital in the braces
 * gives a capital in the text, and every sentence should start with one.
 *
 *     {who} {whom}                  you, the jackal, Idefix, it
 *     {a who} {a whom}              you, a jackal, Idefix, something
 *     {your whom}                   your kitten, Idefix, it
 *     {who's} {whom's}              your, the jackal's, its
 *     {he} {him} {his} {himself}    pronouns for `who`
 *     {item}                        your dagger, the gnome's dagger, or the dagger if nobody has it
 *     {the item} {his item}         the daggers; his daggers
 *     {an item}                     its full name: 2 cursed daggers
 *     {it} {them}                   pronouns for `item`
 *     {text} {a text} {number}      the arguments; {s} is an "s" unless `number` is 1
 *     {hand} {hands} {finger} {fingers} {leg} {legs} {foot} {feet} {head} {throat}
 *                                   as the last owner named has them, or else the hero: forepaw, rear hooves
 *     {verb}                        the argument, made to agree
 *     {hits} {is} {has} ...         any other word is a verb, and agrees with its sentence's first noun
 *
 * For narrate() alone, a format that starts with {seen} is not told to a blind hero, nor one that starts with {heard}
 * or "You hear" to a deaf one. They get what follows any {else} instead. To a blind hero, {looks} is "seems".
 *
 * A format is always the program's or the data's. What a player typed goes in `text`.
 */
struct story {
    const char *format;
    const struct creature *who;
    const struct creature *whom;
    const struct item *item;
    struct pos at; /* where it happens, if neither creatures nor an item say so */
    const char *text;
    const char *verb;
    int64_t number;
    const char *self;    /* the format to use instead if `who` is the hero */
    const char *unseen;  /* the format to use if the hero does not perceive it */
    const char *distant; /* and in place of that, if `who` or else `at` is far off */
    bool regardless;     /* the hero is told, whether or not they perceive it */
    bool intrudes;       /* and even in a reverie */
};

/*
 * The hero is told if they are `who` or `whom`, or perceive either. With no creatures, they must see
 * `at`, or else see or carry `item`; a story with none of these is always told. Returns whether the
 * hero perceived it.
 */
#define narrate(g, ...) narrate_story((g), &(struct story){.format = __VA_ARGS__})
bool narrate_story(struct game *g, const struct story *story);

/* Narrates a `telling` of the data. */
bool narrate_telling(struct game *g, const char *other, const char *self, const struct creature *who);
#define tell(g, telling, who) narrate_telling((g), (telling).other, (telling).self, (who))

/* The next line of the hero's own poem. */
void recite_verse(struct game *g, const char *verse);

/* Someone says these words to the hero, who stops to listen. */
void address_hero(struct game *g, const char *words);

/* The words of a story, for a prompt or a cause of death, as scratch. */
#define phrase(g, ...) phrase_story((g), &(struct story){.format = __VA_ARGS__})
NEVER_NULL const char *phrase_story(struct game *g, const struct story *story);
void add_story(const struct game *g, const struct story *story, struct text *out);

/* Shows a page, as client.h describes, and frees it. */
void show_page(struct game *g, struct text *page);
/* Shows something in flight, if the hero can see its square. flash_end() clears all that was shown. */
void flash(struct game *g, struct pos at, struct glyph glyph, bool trail);
void flash_end(struct game *g);
/* Has the player look at the screen before the game goes on. */
void pause_for_player(struct game *g);

/* Stops the hero's occupation, run or count. */
void disturb(struct game *g);
