/* The entry of a species. */
#include "base/english.h"
#include "rules/body/food.h"
#include "rules/combat/blow.h"
#include "view/lore/entries.h"

static const char *pace_of(int speed)
{
    if (speed <= ACTION_COST / 2) {
        return speed == 0 ? "it stays put" : "very slow";
    }
    if (speed <= ACTION_COST) {
        return speed < ACTION_COST ? "slow" : "normal";
    }
    return speed < ACTION_COST * 3 / 2 ? "fast" : "very fast";
}

static void add_figures(enum species species, struct text *out)
{
    const struct species_def *def = &species_defs[species];
    const char *leaning = def->alignment > 0 ? "lawful" : def->alignment < 0 ? "chaotic" : "neutral";
    text_format(out, "  Level %d, difficulty %d, %s, %s.\n", def->level, def->difficulty, size_defs[def->size].name,
                species_is(species, TRAIT_UNALIGNED) ? "unaligned" : leaning);
    text_format(out, "  Speed: %d (%s).\n", def->speed, pace_of(def->speed));
    text_format(out, "  Defenses: armor class %d, saving throw %d%%.\n", def->ac, min(def->mr, 100));
}

static void add_properties(enum species species, struct text *out)
{
    const struct species_def *def = &species_defs[species];
    struct series resisted = {0};
    struct series others = {0};
    for (enum property property = PROP_NONE + 1; property < PROP_COUNT; property++) {
        const char *name = property_defs[property].name;
        if (set_has(def->has, property) && ends_with(name, "-resistance")) {
            series_add(&resisted, "%.*s", (int)strcspn(name, "-"), name);
        } else if (set_has(def->has, property)) {
            add_spaced(&others.items, name);
            series_close_item(&others);
        }
    }
    for (enum edge edge = EDGE_NONE + 1; edge < EDGE_COUNT; edge++) {
        if (set_has(def->shrugs, edge)) {
            series_add(&resisted, "most of the damage of %s blows", edge_defs[edge].name);
        }
    }
    series_add(&resisted, "%s", resisted.count ? "" : "nothing");
    series_line(&resisted, "Resists", out);
    series_line(&others, "Has", out);
}

static void note_spells(const struct creature *caster, enum damage school, struct series *parts)
{
    for (enum hex hex = HEX_NONE + 1; hex < HEX_COUNT; hex++) {
        if (hex_defs[hex].school == school && hex_defs[hex].level <= max(caster->level, 1)) {
            series_add(parts, "%s", hex_defs[hex].name);
        }
    }
}

static void note_projection(const struct attack *attack, struct dice dice, struct series *parts)
{
    for (enum breath breath = BREATH_NONE + 1; breath < BREATH_COUNT; breath++) {
        if (delivery_of(attack) == DELIVERY_BREATH && breath_defs[breath].damage == attack->damage) {
            series_add_steps(parts, breath_defs[breath].effects, breath_defs[breath].effect_count, dice);
        }
    }
    for (enum venom venom = VENOM_NONE + 1; venom < VENOM_COUNT; venom++) {
        if (delivery_of(attack) == DELIVERY_SPIT && venom_defs[venom].damage == attack->damage) {
            series_add_steps(parts, venom_defs[venom].effects, venom_defs[venom].effect_count, dice);
        }
    }
}

static void note_blow(const struct attack *attack, struct dice dice, struct series *parts)
{
    const struct damage_def *damage = &damage_defs[attack->damage];
    struct gloss gloss = gloss_of(&damage_names, attack->damage);
    if (!damage->harmless && (dice.sides || dice.bonus)) {
        add_dice(dice, &parts->items);
        text_format(&parts->items, " %s%sdamage%s", damage->element ? element_defs[damage->element].name : "",
                    damage->element ? " " : "", gloss.length > 0 ? ", " : "");
    }
    series_add_gloss(parts, gloss);
    series_add(parts, "%s", attack_kind_defs[attack->kind].armed ? "more with a weapon" : "");
    series_add_steps(parts, damage->effects, damage->effect_count, dice);
    if (delivery_of(attack) == DELIVERY_PASSIVE && damage->tarnish_count > 0) {
        series_add(parts, "harms the weapon that hit it");
    }
}

static void add_attack(const struct creature *attacker, const struct attack *attack, int times, struct text *out)
{
    struct dice dice = attack_dice(attacker, attack);
    struct series parts = {0};
    struct text label = {0};
    add_gloss(&label, gloss_of(&attack_kind_names, attack->kind));
    if (times > 1) {
        text_format(&label, " (%d times)", times);
    }
    if (attack->from > attacker->level) {
        text_format(&label, ", from level %d", attack->from);
    }
    if (delivery_of(attack) == DELIVERY_CAST) {
        note_spells(attacker, attack->damage, &parts);
    } else {
        note_projection(attack, dice, &parts);
    }
    if (parts.count == 0) {
        note_blow(attack, dice, &parts);
    }
    series_add(&parts, "%s", parts.count ? "" : "no damage of its own");
    (delivery_of(attack) == DELIVERY_CAST ? series_line : series_clauses)(&parts, text_string(&label), out);
    text_free(&label);
}

static bool same_attack(const struct attack *a, const struct attack *b)
{
    return a->kind == b->kind && a->damage == b->damage && a->from == b->from &&
           memcmp(&a->dice, &b->dice, sizeof a->dice) == 0;
}

static void add_attacks(const struct game *g, enum species species, struct text *out)
{
    const struct species_def *def = &species_defs[species];
    struct creature specimen = specimen_of(g, species);
    bool strikes = false;
    text_add(out, PAGE_HEADING "Attacks\n");
    text_add(out, def->attack_count == 0 ? "  None.\n" : "");
    for (int i = 0, times = 1; i < def->attack_count; i++, times++) {
        strikes |= delivery_of(&def->attacks[i]) == DELIVERY_MELEE;
        if (i == def->attack_count - 1 || !same_attack(&def->attacks[i], &def->attacks[i + 1])) {
            add_attack(&specimen, &def->attacks[i], times, out);
            times = 0;
        }
    }
    text_format(out, "  As far as you know, you would hit an ordinary one %d%% of the time",
                percent_to_hit_species(g, species));
    if (strikes) {
        text_format(out, ", and it would hit you %d%%", percent_hit_by_species(g, species));
    }
    text_add(out, ".\n");
}

static void add_nature(enum species species, struct text *out)
{
    const struct species_def *def = &species_defs[species];
    struct series kinds = {0};
    struct series habits = {0};
    struct series prizes = {0};
    for (enum trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++) {
        if (species_is(species, trait)) {
            struct gloss word = gloss_in("kind", trait_defs[trait].name);
            series_add_gloss(word.start ? &kinds : &habits, word.start ? word : gloss_of(&trait_names, trait));
        }
    }
    if (def->healed_by) {
        series_add(&habits, "is healed by %s", element_defs[def->healed_by].name);
    }
    if (def->ruined_by) {
        series_add(&habits, "falls apart at a touch of %s", erosion_defs[def->ruined_by].name);
    }
    if (def->grows_into) {
        text_add(&habits.items, "may grow into ");
        add_with_article(&habits.items, species_name(def->grows_into));
        series_close_item(&habits);
    }
    for (enum prize prize = PRIZE_NONE + 1; prize < PRIZE_COUNT; prize++) {
        series_add_gloss(&prizes, set_has(def->covets, prize) ? gloss_of(&prize_names, prize) : (struct gloss){0});
    }
    series_add(&habits, "%s", prizes.count ? "teleports to you, and away to heal" : "");
    series_line(&kinds, "Kind", out);
    series_clauses(&habits, "Ways", out);
    series_line(&prizes, "Covets", out);
}

void add_corpse_facts(const struct game *g, enum species species, struct text *out)
{
    const struct species_def *def = &species_defs[species];
    struct series dangers = {0};
    struct series boons = {0};
    for (enum trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++) {
        if (species_is(species, trait)) {
            series_add_gloss(&dangers, gloss_in("flesh", trait_defs[trait].name));
        }
    }
    series_add(&dangers, "%s",
               is_taboo_flesh(g, species) ? "For you to eat it would be an outrage, with lasting consequences." : "");
    for (enum boon boon = BOON_NONE + 1; boon < BOON_COUNT; boon++) {
        if (percent_conveyed(species, boon) > 0) {
            add_spaced(&boons.items, property_defs[boon_defs[boon].property].name);
            series_add(&boons, " (%d%%)", percent_conveyed(species, boon));
        }
    }
    text_format(out, "  Its corpse weighs %d, and gives %d nutrition.\n", def->weight, def->nutrition);
    size_t start = out->length;
    series_paragraph(&dangers, out);
    add_recipe("At the first bite", def->savors, def->savor_count, out);
    add_recipe("Eaten", def->effects, def->effect_count, out);
    series_line(&boons, "May give", out);
    text_add(out, out->length == start ? "  Eaten fresh, it has no special effect.\n" : "");
}

static void add_remains(const struct game *g, enum species species, struct text *out)
{
    const struct species_def *def = &species_defs[species];
    struct series leavings = {0};
    text_add(out, PAGE_HEADING "Remains\n");
    if (def->once) {
        text_format(out, "  It may leave an old %s corpse, which is not fit to eat.\n", species_name(def->once));
    } else if (species_is(species, TRAIT_NO_CORPSE)) {
        text_add(out, "  It leaves no corpse.\n");
    } else {
        add_corpse_facts(g, species, out);
    }
    for (int i = 0; i < def->leaves.object_count; i++) {
        series_add(&leavings, "%s", object_defs[def->leaves.objects[i]].name);
    }
    series_line(&leavings, "May leave", out);
}

void add_species_entry(const struct game *g, enum species species, struct text *out)
{
    char noun[] = "monster, shown as ?";
    noun[strlen(noun) - 1] = species_defs[species].symbol.symbol;
    add_title(species_defs[species].name, species_defs[species].symbol.symbol == ' ' ? "monster" : noun, out);
    add_figures(species, out);
    add_properties(species, out);
    add_nature(species, out);
    add_attacks(g, species, out);
    add_remains(g, species, out);
}
