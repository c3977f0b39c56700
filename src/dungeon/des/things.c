/* Reading the statements that add traps, monsters, objects and writing. */
#include "dungeon/des/parser.h"

#include <string.h>

/* The classic names that are not the game's own, with or without " trap". */
static const struct choice classic_traps[] = {{"board", TRAP_SQUEAKY_BOARD},
                                              {"sleep gas", TRAP_SLEEPING_GAS_TRAP},
                                              {"teleport", TRAP_TELEPORTATION_TRAP},
                                              {"anti magic", TRAP_ANTI_MAGIC_FIELD},
                                              {"level teleport", TRAP_LEVEL_TELEPORTER},
                                              {0}};

static enum trap trap_called(const char *name)
{
    for (const struct choice *classic = classic_traps; classic->word; classic++) {
        if (strcmp(classic->word, name) == 0) {
            return classic->value;
        }
    }
    for (int trap = TRAP_NONE + 1; trap < TRAP_COUNT; trap++) {
        const char *rest = starts_with(trap_defs[trap].name, name) ? trap_defs[trap].name + strlen(name) : NULL;
        if (rest && (!*rest || strcmp(rest, " trap") == 0)) {
            return trap;
        }
    }
    return TRAP_NONE;
}

void read_trap(struct parser *parser)
{
    struct des_order *order = add_order(parser, ORDER_TRAP);
    const char *name = read_string_or_random(parser);
    order->trap = name ? trap_called(name) : TRAP_NONE;
    if (name && !order->trap) {
        lexer_fail(&parser->lexer, "there is no trap called \"%s\"", name);
    }
    read_comma(parser);
    order->at = read_position(parser);
    if (lexer_accept(&parser->lexer, ",")) {
        lexer_expect(&parser->lexer, "known");
        order->known = true;
    }
}

enum species read_species(struct parser *parser)
{
    const char *name = read_string_or_random(parser);
    enum species species = name ? names_find(&species_names, name) : SPECIES_NONE;
    if (name && !species && strcmp(name, "random") != 0) {
        lexer_fail(&parser->lexer, "there is no monster called \"%s\"", name);
    }
    return species;
}

static bool is_settled(struct des_value value)
{
    return !value.shuffled && value.value != DES_RANDOM;
}

static void read_monster_extra(struct parser *parser, struct des_order *order)
{
    struct lexer *lexer = &parser->lexer;
    if (lexer->next.kind == TOKEN_STRING) {
        order->text = read_string(parser);
    } else if (lexer_accept(lexer, "peaceful")) {
        order->peaceful = true;
        order->hostile = false;
    } else if (lexer_accept(lexer, "hostile")) {
        order->hostile = true;
        order->peaceful = false;
    } else if (lexer_sees(lexer, "asleep") || lexer_sees(lexer, "awake")) {
        order->asleep = lexer_sees(lexer, "asleep");
        lexer_take(lexer);
    } else if (lexer_accept(lexer, "prime")) {
        order->prime = true;
    } else if (lexer_accept(lexer, "devout")) {
        order->devout = true;
    } else if (lexer_accept(lexer, "band")) {
        order->value = read_expression(parser, TYPE_NUMBER);
    } else if (starts_with(lexer->next.text, "m_")) {
        const char *disguise = lexer_take(lexer).text;
        lexer_fail(lexer, "the disguise %s is not supported", disguise);
    } else {
        lexer_expected(lexer, "a name, peaceful, hostile, asleep, awake, devout, prime or band");
    }
}

void read_monster(struct parser *parser)
{
    struct des_order *order = add_order(parser, ORDER_MONSTER);
    order->symbol = read_class(parser, REGISTER_MONSTERS);
    read_comma(parser);
    parser->has_monster = true;
    if (sees_expression(parser)) {
        order->which_species = read_expression(parser, TYPE_MONSTER);
    } else {
        order->species = read_species(parser);
    }
    const struct species_def *def = &species_defs[order->species];
    if (order->species && is_settled(order->symbol) && def->symbol.symbol != order->symbol.value) {
        lexer_fail(&parser->lexer, "the symbol of \"%s\" is '%c', not '%c'", def->name, def->symbol.symbol,
                   order->symbol.value);
    }
    read_comma(parser);
    order->at = read_position(parser);
    while (lexer_accept(&parser->lexer, ",")) {
        read_monster_extra(parser, order);
    }
}

/* "healing" stands for "potion of healing". */
static bool goes_by(const struct object_def *def, const char *name)
{
    const char *of = strstr(def->name, " of ");
    bool matches = strcmp(def->name, name) == 0 || (of && strcmp(of + strlen(" of "), name) == 0);
    for (int i = 0; i < def->alias_count; i++) {
        matches |= strcmp(def->aliases[i], name) == 0;
    }
    return matches;
}

static enum object read_kind(struct parser *parser, struct des_value class)
{
    const char *name = read_string_or_random(parser);
    if (!name) {
        return OBJECT_NONE;
    }
    for (int kind = OBJECT_NONE + 1; kind < OBJECT_COUNT; kind++) {
        const struct object_def *def = &object_defs[kind];
        if (is_settled(class) ? object_class_defs[def->class].symbol == class.value && goes_by(def, name)
                              : strcmp(def->name, name) == 0) {
            return kind;
        }
    }
    if (is_settled(class)) {
        lexer_fail(&parser->lexer, "there is no object called \"%s\" in the class '%c'", name, class.value);
    } else {
        lexer_fail(&parser->lexer, "there is no object called \"%s\"", name);
    }
    return OBJECT_NONE;
}

enum object read_object_name(struct parser *parser)
{
    return read_kind(parser, (struct des_value){.value = DES_RANDOM});
}

static void read_amount(struct parser *parser, struct des_order *order, int least, int most)
{
    if (sees_expression(parser)) {
        order->value = read_expression(parser, TYPE_NUMBER);
    } else {
        order->amount = read_number_or_random(parser, least, most);
    }
}

/* Perhaps `known`; a blessing, a species or both; then a number; and then perhaps a name. */
static void read_object_extras(struct parser *parser, struct des_order *order)
{
    static const struct choice blessings[] = {{"blessed", 1}, {"uncursed", 0}, {"cursed", -1}, {0}};
    if (lexer_accept(&parser->lexer, "known")) {
        order->known = true;
        if (!lexer_accept(&parser->lexer, ",")) {
            return;
        }
    }
    if (parser->lexer.next.kind != TOKEN_STRING && !lexer_sees(&parser->lexer, "of")) {
        order->blessing = read_choice_or_random(parser, blessings);
        read_comma(parser);
    }
    if (parser->lexer.next.kind == TOKEN_STRING) {
        order->species = read_species(parser);
        read_comma(parser);
    } else if (lexer_accept(&parser->lexer, "of")) {
        order->which_species = read_expression(parser, TYPE_MONSTER);
        read_comma(parser);
    }
    read_amount(parser, order, -MOST_PLUSES, MOST_PLUSES);
    if (lexer_accept(&parser->lexer, ",") && !lexer_accept(&parser->lexer, "none")) {
        order->text = read_string(parser);
    }
}

static bool read_carried(struct parser *parser, struct des_order *order)
{
    order->carried = lexer_accept(&parser->lexer, "carried");
    if (order->carried && !parser->has_monster) {
        lexer_fail(&parser->lexer, "there is no MONSTER before this to carry it");
    }
    return order->carried;
}

static struct des_order *read_item(struct parser *parser)
{
    struct des_order *order = parser->object = add_order(parser, ORDER_OBJECT);
    order->blessing = order->amount = DES_RANDOM;
    order->symbol = read_class(parser, REGISTER_OBJECTS);
    read_comma(parser);
    if (sees_expression(parser)) {
        order->which_object = read_expression(parser, TYPE_OBJECT);
    } else {
        order->object = read_kind(parser, order->symbol);
    }
    read_comma(parser);
    order->contained = lexer_accept(&parser->lexer, "contained");
    if (order->contained && !parser->has_container) {
        lexer_fail(&parser->lexer, "there is no CONTAINER before this to put it in");
    }
    order->at = order->contained || read_carried(parser, order) ? (struct des_value){.value = DES_RANDOM}
                                                                : read_position(parser);
    if (lexer_accept(&parser->lexer, ",")) {
        read_object_extras(parser, order);
    }
    return order;
}

void read_object(struct parser *parser)
{
    read_item(parser);
}

void read_container(struct parser *parser)
{
    struct des_order *order = read_item(parser);
    order->container = parser->has_container = true;
    if (order->object != OBJECT_STATUE && dice_most(object_defs[order->object].holds) == 0) {
        lexer_fail(&parser->lexer, "a CONTAINER must be a box, a bag or a statue");
    }
}

void read_prize(struct parser *parser)
{
    parser->object->prize = true;
}

void read_how_many(struct parser *parser)
{
    parser->object->how_many = read_expression(parser, TYPE_NUMBER);
}

void read_erodeproof(struct parser *parser)
{
    parser->object->proofing = parser->chance ? parser->chance : 100;
}

void read_gold(struct parser *parser)
{
    struct des_order *order = add_order(parser, ORDER_GOLD);
    read_amount(parser, order, 1, MOST_GOLD);
    read_comma(parser);
    order->at = read_carried(parser, order) ? (struct des_value){.value = DES_RANDOM} : read_position(parser);
}

void read_engraving(struct parser *parser)
{
    static const struct choice writings[] = {
        {"dust", WRITING_DUST}, {"engrave", WRITING_CARVED}, {"burn", WRITING_BURNED}, {"mark", WRITING_GRAFFITI}, {0}};
    struct des_order *order = add_order(parser, ORDER_ENGRAVING);
    order->at = read_position(parser);
    read_comma(parser);
    order->writing = read_choice_or_random(parser, writings);
    read_comma(parser);
    order->text = read_string(parser);
}
