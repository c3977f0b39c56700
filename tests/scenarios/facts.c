/* Naming a part of the state. Any saved field can be read and set, by way of its layout. */
#include "rules/body/attributes.h"
#include "rules/body/load.h"
#include "rules/combat/armor.h"
#include "sense/item_names.h"
#include "sense/sight.h"
#include "tests/scenarios/scenario.h"

#include <bsd/stdlib.h>
#include <string.h>

struct item *item_called(const struct game *g, const struct item_list *items, const char *words)
{
    EACH (item, item, items) {
        struct text name = {0};
        add_item_name(g, item, NAME_FULL | NAME_TRUE | NAME_USE, &name);
        bool matches = strstr(text_string(&name), words);
        text_free(&name);
        struct item *found = matches ? item : item_called(g, &item->contents, words);
        if (found) {
            return found;
        }
    }
    return NULL;
}

static struct item *find_anywhere(const struct game *g, const char *words)
{
    struct item *item = item_called(g, &g->you->pack, words);
    EACH (creature, creature, &g->level->creatures) {
        item = item ? item : item_called(g, &creature->pack, words);
    }
    EACH_SQUARE (at) {
        item = item ? item : item_called(g, &cell_at(g, at)->pile, words);
    }
    return item;
}

struct subject take_subject(struct reading *reading)
{
    struct run *run = reading->run;
    if (accept_word(reading, "hero")) {
        return (struct subject){.creature = run->g->you};
    }
    if (accept_word(reading, "game")) {
        return (struct subject){.is_game = true};
    }
    if (accept_word(reading, "square")) {
        return (struct subject){.square = take_square(reading)};
    }
    if (accept_word(reading, "item")) {
        struct item *item = find_anywhere(run->g, take(reading));
        return (struct subject){.item = item, .gone = !item};
    }
    const char *label = take(reading);
    struct creature_ref ref = run->cast[*label & INT8_MAX];
    if (strlen(label) != 1 || !ref.id) {
        fail_run(run, "\"%s\" is not hero, game, square, item or a monster's label", label);
    }
    return (struct subject){.creature = creature_of(run->g, ref), .gone = !creature_of(run->g, ref)};
}

static int64_t load_number(const struct field *field, const void *address)
{
    int64_t value = 0;
    memcpy(&value, address, field->size);
    int unused_bits = 64 - 8 * (int)field->size;
    return field->is_signed ? (int64_t)((uint64_t)value << unused_bits) >> unused_bits : value;
}

static bool finish_path(const struct field *field, void *address, const char *rest, struct fact *fact)
{
    *fact = (struct fact){.field = field, .address = address};
    switch (field->kind) {
    case FIELD_SET:
    case FIELD_FLAGS:
        fact->member = rest ? names_find(field->names, rest) : 0;
        fact->value = saved_has_member(field, address, fact->member);
        return fact->member;
    case FIELD_LIST:
        fact->value = ((const struct list *)address)->count;
        return !rest;
    case FIELD_STRING:
        fact->value = *(char **)address != NULL;
        return !rest;
    case FIELD_TEXT:
    case FIELD_RECORD:
        return false;
    default:
        fact->names = field->names;
        fact->value = load_number(field, address);
        return !rest;
    }
}

static const struct field *field_called(const struct layout *layout, char *name)
{
    for (char *hyphen; (hyphen = strchr(name, '-'));) {
        *hyphen = '_';
    }
    for (int i = 0; i < layout->count; i++) {
        if (strcmp(layout->fields[i].name, name) == 0) {
            return &layout->fields[i];
        }
    }
    return NULL;
}

/* "statuses.asleep", "standing.record", "discoveries.potion of healing.known". It cuts up the path. */
static bool follow(const struct layout *layout, char *record, char *path, struct fact *fact)
{
    const struct field *field = path ? field_called(layout, strsep(&path, ".")) : NULL;
    int index = field && field->keys && path ? names_find(field->keys, strsep(&path, ".")) : 0;
    if (!field || (field->count > 1 && index == 0)) {
        return false;
    }
    char *address = record + field->offset + (size_t)index * field->size;
    return field->kind == FIELD_RECORD ? follow(field->layout(), address, path, fact)
                                       : finish_path(field, address, path, fact);
}

static bool find_field(const struct layout *layout, void *record, const char *prefix, const char *path,
                       struct fact *fact)
{
    struct text whole = {0};
    text_format(&whole, "%s%s", prefix, path);
    bool found = record && follow(layout, record, whole.bytes, fact);
    text_free(&whole);
    return found;
}

static bool work_out(struct game *g, const struct creature *creature, const char *name, struct fact *fact)
{
    const struct {
        const char *name;
        int64_t value;
        const struct names *names;
    } figures[] = {
        {"ac", armor_class(g, creature), NULL},
        {"weight", carried_weight(g, creature), NULL},
        {"capacity", capacity_of(g, creature), NULL},
        {"load", load_with(g, creature, 0), &load_names},
        {"gold", count_items(&creature->pack, OBJECT_GOLD_PIECE), NULL},
        {"distance", distance(creature->at, g->you->at), NULL},
        {"depth", here(g)->depth, NULL},
        {"seen", hero_sees_creature(g, creature), NULL},
        {"perceived", hero_perceives(g, creature), NULL},
    };
    for (int i = 0; i < COUNT_OF(figures); i++) {
        if (strcmp(figures[i].name, name) == 0) {
            *fact = (struct fact){.value = figures[i].value, .names = figures[i].names};
            return true;
        }
    }
    return false;
}

static const char *expand_alias(const char *path)
{
    static const char *const aliases[][2] = {
        {"hp", "hp.now"},
        {"max-hp", "hp.most"},
        {"energy", "energy.now"},
        {"max-energy", "energy.most"},
    };
    for (int i = 0; i < COUNT_OF(aliases); i++) {
        path = strcmp(path, aliases[i][0]) == 0 ? aliases[i][1] : path;
    }
    return path;
}

struct fact take_fact(struct reading *reading, struct subject subject)
{
    struct game *g = reading->run->g;
    struct creature *creature = subject.creature;
    struct hero *hero = is_hero(g, creature) ? &g->hero : NULL;
    const char *path = expand_alias(take(reading));
    struct fact fact = {0};
    bool found =
        find_field(creature_layout(), creature, "", path, &fact) || find_field(hero_layout(), hero, "", path, &fact) ||
        find_field(creature_layout(), creature, "statuses.", path, &fact) ||
        find_field(hero_layout(), hero, "attributes.", path, &fact) ||
        find_field(item_layout(), subject.item, "", path, &fact) ||
        find_field(cell_layout(), on_map(subject.square) ? cell_at(g, subject.square) : NULL, "", path, &fact) ||
        find_field(game_layout(), subject.is_game ? g : NULL, "", path, &fact) ||
        find_field(place_layout(), subject.is_game ? here(g) : NULL, "", path, &fact) ||
        find_field(level_layout(), subject.is_game ? g->level : NULL, "", path, &fact) ||
        (creature && work_out(g, creature, path, &fact));
    if (!found) {
        fail_run(reading->run, subject.gone ? "it is gone, and so has no \"%s\"" : "it has no \"%s\"", path);
    }
    return found ? fact : (struct fact){0};
}

int64_t take_value(struct reading *reading, const struct fact *fact)
{
    const char *word = peek(reading);
    bool relative = starts_with(word, "was") && strchr("+-", word[strlen("was")]);
    if (fact->names && !relative) {
        return take_name(reading, fact->names);
    }
    take(reading);
    const char *digits = relative ? word + strlen("was") : word;
    const char *error = NULL;
    int64_t number = relative && !*digits ? 0 : strtonum(digits, INT64_MIN, INT64_MAX, &error);
    if (error) {
        fail_run(reading->run, "\"%s\" is not a number", word);
    }
    return number + (relative ? reading->run->step->was : 0);
}

void store_fact(struct reading *reading, const struct fact *fact, int64_t value)
{
    if (!fact->field || fact->field->kind == FIELD_LIST || fact->field->kind == FIELD_STRING) {
        fail_run(reading->run, "that cannot be set");
    } else if (fact->field->kind == FIELD_SET || fact->field->kind == FIELD_FLAGS) {
        saved_assign_member(fact->field, fact->address, fact->member, value != 0);
    } else {
        memcpy(fact->address, &value, fact->field->size);
    }
}
