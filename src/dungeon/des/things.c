/* Reading the statements that add traps, monsters, objects and writing. */
#include "dungeon/des/parser.h"

void read_trap(struct parser *parser)
{
    struct des_order *order = add_order(parser, ORDER_TRAP);
    order->trap = read_trap_name(parser);
    read_comma(parser);
    order->at = read_position(parser);
    if (lexer_accept(&parser->lexer, ",")) {
        lexer_expect(&parser->lexer, "known");
        order->known = true;
    }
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
    } else if (lexer_accept(lexer, "sure")) {
        order->sure = true;
    } else if (lexer_accept(lexer, "devout")) {
        order->devout = true;
    } else if (lexer_accept(lexer, "band")) {
        order->value = read_expression(parser, TYPE_NUMBER);
    } else if (sees_alignment(parser)) {
        order->alignment = read_alignment(parser);
        order->aligned = true;
    } else if (lexer_accept(lexer, "m_object")) {
        order->object = read_guise(parser);
    } else if (lexer_accept(lexer, "m_feature")) {
        order->terrain = read_facade(parser);
    } else if (lexer_accept(lexer, "m_monster")) {
        const char *name = read_string(parser);
        lexer_warn(lexer, "a mimic cannot pass for \"%s\"; it will choose for itself", name);
    } else {
        lexer_expected(
            lexer, "a name, an alignment, a disguise, peaceful, hostile, asleep, awake, devout, prime, sure or band");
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
        order->species = read_species_in(parser, order->symbol);
    }
    read_comma(parser);
    order->at = read_position(parser);
    while (lexer_accept(&parser->lexer, ",")) {
        read_monster_extra(parser, order);
    }
    parser->monster_is_sure = order->sure;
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
        order->species = read_species_in(parser, (struct des_value){.value = DES_RANDOM});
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
    order->sure = order->carried && parser->monster_is_sure;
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
        order->object = read_object_in(parser, order->symbol);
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

void read_recharged(struct parser *parser)
{
    parser->object->recharged = true;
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
    read_amount(parser, order, 0, MOST_GOLD);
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
