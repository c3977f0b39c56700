/* Naming items: all that the hero knows of one, in the classic order, and nothing more. */
#include "sense/item_names.h"

#include "base/english.h"
#include "sense/creature_names.h"
#include "sense/discovery.h"
#include "sense/heft.h"
#include "view.h"

/* What a name may tell. */
struct knowledge {
    bool seen, kind, blessing, power, proofing, artifact;
    enum tongue tongue;
    bool hushed; /* magic fails here, so what is known of it is put by */
};

static enum tongue native_tongue(const struct game *g)
{
    return role_defs[g->birth.character.role].tongue;
}

static const char *name_in(enum tongue tongue, const struct object_def *def)
{
    const char *name = tongue == TONGUE_JAPANESE ? def->japanese : tongue == TONGUE_NAUTICAL ? def->nautical : "";
    return *name ? name : def->name;
}

static struct knowledge knowledge_of(const struct game *g, const struct item *item, unsigned style)
{
    if (style & NAME_TRUE) {
        return (struct knowledge){true, true, true, true, true, item->artifact, TONGUE_NONE, false};
    }
    bool hushed = g->place && !magic_works(g) && !game_is_over(g);
    return (struct knowledge){.seen = item->seen,
                              .kind = item_kind_known(g, item),
                              .blessing = item->blessing_known && !hushed,
                              .power = item->power_known,
                              .proofing = item->proofing_known,
                              .artifact = item->artifact && item_fully_known(g, item),
                              .tongue = native_tongue(g),
                              .hushed = hushed};
}

static void add_true_noun(enum object kind, enum species species, enum tongue tongue, struct text *out)
{
    if (species && kind == OBJECT_CORPSE) {
        add_species_name(species, ARTICLE_NONE, out);
        if (species_is(species, TRAIT_UNIQUE)) {
            make_possessive(out);
        }
        text_add_char(out, ' ');
    }
    text_add(out, name_in(tongue, &object_defs[kind]));
    if (species && (kind == OBJECT_STATUE || kind == OBJECT_FIGURINE)) {
        text_add(out, " of ");
        add_species_name(species, ARTICLE_A, out);
    }
    if (object_is(kind, QUALITY_STONE)) {
        text_add(out, " stone");
    }
}

/* "potion", "stone"; or NULL for a thing whose shape says as much as its look. */
static const char *class_noun(enum object kind)
{
    const struct object_def *def = &object_defs[kind];
    if (def->class == CLASS_GEM && def->material == MATERIAL_MINERAL) {
        return "stone";
    }
    return *object_class_defs[def->class].noun ? object_class_defs[def->class].noun : NULL;
}

static void add_kind_noun(const struct game *g, enum object kind, enum species species, struct knowledge known,
                          struct text *out)
{
    const char *look = object_look(g, kind);
    const char *called = g->hero.discoveries[kind].called;
    const char *noun = class_noun(kind);
    if (!known.seen && noun) {
        text_add(out, noun);
    } else if (object_is(kind, QUALITY_FAVORITE) && g->birth.fruit) {
        text_add(out, g->birth.fruit);
    } else if (!look || (known.kind && known.seen)) {
        add_true_noun(kind, species, known.tongue, out);
    } else if (called && known.seen && !object_is(kind, QUALITY_DECEPTIVE)) {
        text_format(out, "%s called %s", noun ? noun : look, called);
    } else {
        text_add(out, look);
    }
}

/* Its look, if that is what it goes by; or NULL. */
static const char *shown_look(const struct game *g, enum object kind, struct knowledge known)
{
    return known.kind && known.seen ? NULL : object_look(g, kind);
}

static const char *unit_of(const struct game *g, enum object kind, struct knowledge known)
{
    if (object_is(kind, QUALITY_PAIR)) {
        return "pair of ";
    }
    const char *look = shown_look(g, kind, known);
    return (look ? ends_with(look, "clothes") : object_is(kind, QUALITY_SET)) ? "set of " : "";
}

void add_object_name(const struct game *g, enum object kind, enum species species, bool seen, struct text *out)
{
    struct knowledge known = {
        .seen = seen, .kind = object_known(g, kind) && !object_is(kind, QUALITY_DECEPTIVE), .tongue = native_tongue(g)};
    text_add(out, unit_of(g, kind, known));
    add_kind_noun(g, kind, species, known, out);
}

bool item_is_plural(const struct game *g, const struct item *item)
{
    struct knowledge known = knowledge_of(g, item, NAME_BARE);
    const char *look = shown_look(g, item->kind, known);
    return item->count > 1 || item_is(item, QUALITY_PAIR) ||
           (*unit_of(g, item->kind, known) && ends_with(look ? look : object_of(item)->name, "s"));
}

/* "potion of holy water": a name that tells the blessing by itself. Empty if there is none. */
static const char *name_by_blessing(const struct item *item, struct knowledge known)
{
    if (!known.seen || !known.kind || !known.blessing || !item->blessing) {
        return "";
    }
    return item->blessing > 0 ? object_of(item)->if_blessed : object_of(item)->if_cursed;
}

/* "tin of newt meat", "snake egg"; or nothing, if it is neither. */
static void add_by_contents(const struct item *item, struct text *out)
{
    const char *whole = preparation_defs[item->preparation].whole;
    if (*whole) {
        text_format(out, "%s of %s", object_of(item)->name, whole);
    } else if (item->species && item->kind == OBJECT_TIN) {
        text_format(out, "%s of %s%s", object_of(item)->name, species_name(item->species),
                    species_is(item->species, TRAIT_MEATLESS) ? "" : " meat");
    } else if (item->species && item->kind == OBJECT_EGG) {
        text_format(out, "%s %s", species_name(item->species), object_of(item)->name);
    }
}

static void add_noun(const struct game *g, const struct item *item, struct knowledge known, bool many, struct text *out)
{
    struct text noun = {0};
    text_add(&noun, known.artifact ? artifact_name(item->artifact) : name_by_blessing(item, known));
    if (known.power) {
        add_by_contents(item, &noun);
    }
    if (noun.length == 0) {
        add_kind_noun(g, item->kind, item->species, known, &noun);
    }
    (many ? add_plural : text_add)(out, text_string(&noun));
    text_free(&noun);
}

static void add_blessing(const struct item *item, struct knowledge known, unsigned style, struct text *out)
{
    if (!known.blessing || item->kind == OBJECT_GOLD_PIECE || *name_by_blessing(item, known)) {
        return;
    }
    enum object_class class = object_of(item)->class;
    bool shows_power = known.power && (object_is_enchantable(item->kind) || object_is_charged(item->kind));
    bool implied = (style & NAME_IMPLICIT_UNCURSED) && shows_power && class != CLASS_ARMOR && class != CLASS_RING;
    if (item->blessing) {
        text_add(out, item->blessing > 0 ? "blessed " : "cursed ");
    } else if (!implied) {
        text_add(out, "uncursed ");
    }
}

static void add_erosion(const struct game *g, const struct item *item, struct knowledge known, struct text *out)
{
    static const char *const degrees[] = {"", "very ", "thoroughly "};
    const char *proof = NULL;
    for (enum erosion erosion = EROSION_NONE + 1; erosion < EROSION_COUNT; erosion++) {
        const struct erosion_def *def = &erosion_defs[erosion];
        if (!set_has(material_defs[object_material(g, item->kind)].suffers, erosion)) {
            continue;
        }
        int steps = min(def->secondary ? item->corrosion : item->erosion, COUNT_OF(degrees));
        if (steps > 0) {
            text_format(out, "%s%s ", degrees[steps - 1], def->adjective);
        }
        proof = proof ? proof : def->proof;
    }
    if (proof && item->erodeproof && known.proofing) {
        text_format(out, "%s ", proof);
    }
}

static bool has_article(enum artifact artifact)
{
    return artifact_name(artifact) != artifact_defs[artifact].name;
}

const char *artifact_called(struct game *g, enum artifact artifact)
{
    return scratch_format(g, "%s%s", has_article(artifact) ? "the " : "", artifact_name(artifact));
}

bool item_has_proper_name(const struct game *g, const struct item *item)
{
    if (item->kind == OBJECT_CORPSE) {
        return species_is(item->species, TRAIT_PROPER_NAME);
    }
    return knowledge_of(g, item, NAME_BARE).artifact && !has_article(item->artifact);
}

/* Whether it is, or passes for, the only one of its kind. */
static bool seems_unique(const struct item *item, struct knowledge known)
{
    return known.artifact || (known.seen && item_is(item, known.kind ? QUALITY_INDESTRUCTIBLE : QUALITY_DECEPTIVE));
}

static bool is_known_magic(const struct item *item, struct knowledge known)
{
    return known.artifact || (known.seen && known.kind && item_is(item, QUALITY_MAGICAL)) ||
           (item->blessing_known && item->blessing) ||
           (known.power && (item->enchantment || item->brand || item->living));
}

static void add_description(const struct game *g, const struct item *item, struct knowledge known, unsigned style,
                            struct text *out)
{
    add_blessing(item, known, style, out);
    text_add(out, item->bloodied ? "bloodied " : "");
    text_add(out, item->greased ? "greased " : "");
    text_add(out, item->historic && role_defs[g->birth.character.role].antiquarian ? "historic " : "");
    text_add(out, item->poisoned ? "poisoned " : "");
    text_add(out, item->drugged ? "drugged " : "");
    text_add(out, item->diluted ? "diluted " : "");
    text_add(out, item->eaten ? "partly eaten " : "");
    add_erosion(g, item, known, out);
    if (known.power && !known.hushed && object_is_enchantable(item->kind)) {
        text_add(out, item->enchantment < 0 ? "" : "+");
        text_add_number(out, item->enchantment);
        text_add_char(out, ' ');
    }
    if (known.power && !known.hushed) {
        text_add(out, item->living ? "living " : "");
        text_add(out, item->lesser_brand ? "lesser " : "");
        text_add(out, item->brand ? brand_defs[item->brand].name : "");
        text_add(out, item->brand ? " " : "");
    }
    text_add(out, item->weights ? "very " : "");
    if (known.seen && !known.artifact && *artifact_defs[item->artifact].made_of) {
        text_format(out, "%s ", artifact_defs[item->artifact].made_of);
    }
    text_add(out, unit_of(g, item->kind, known));
    add_noun(g, item, known, item->count > 1 && !(style & NAME_ONE), out);
    if (item->artifact && known.seen && !known.artifact) {
        text_format(out, " named %s%s", has_article(item->artifact) ? "the " : "", artifact_name(item->artifact));
    } else if (item->name && known.seen) {
        text_format(out, " named %s", item->name);
    }
    bool drained = known.hushed && item_is(item, QUALITY_MAGICAL);
    if (known.power && !drained && (object_is_charged(item->kind) || item_is(item, QUALITY_POWERED))) {
        text_format(out, " (%d:%d)", item->recharges, item->charges);
    }
    if (object_of(item)->sockets) {
        text_format(out, " (%d of %d candles)", item->candles, object_of(item)->sockets);
    }
    if (item->ink && known.seen) {
        text_format(out, " (holding %s%s%s)", spirit_defs[item->ink].called, item->old_ink ? " and " : "",
                    item->old_ink ? spirit_defs[item->old_ink].called : "");
    }
    text_add(out, known.hushed && is_known_magic(item, known) ? " (dormant)" : "");
    text_add(out, item->laid_by_hero ? " (laid by you)" : "");
    text_add(out, item->lit ? " (lit)" : "");
    text_add(out, item->single_shot ? " (single shots)" : "");
    text_add(out, item->timers[TIMER_FUSE] ? " (armed)" : "");
}

static void add_full_name(const struct game *g, const struct item *item, struct knowledge known, unsigned style,
                          struct text *out)
{
    struct text description = {0};
    add_description(g, item, known, style, &description);
    if (item->count > 1 && !(style & NAME_ONE)) {
        text_format(out, "%d %s", item->count, text_string(&description));
    } else if (item->kind == OBJECT_CORPSE && species_is(item->species, TRAIT_UNIQUE)) {
        text_format(out, "%s%s", species_is(item->species, TRAIT_PROPER_NAME) ? "" : "the ", text_string(&description));
    } else if (seems_unique(item, known)) {
        text_format(out, "the %s", text_string(&description));
    } else {
        add_with_article(out, text_string(&description));
    }
    text_free(&description);
}

static const char *use_of(const struct game *g, const struct item *item)
{
    const struct object_def *def = object_of(item);
    switch (item->slot) {
    case SLOT_NONE:
        return "";
    case SLOT_WEAPON:
        if (item->count > 1 || !def->use || def->use == USE_AMMO || item_is(item, QUALITY_MISSILE)) {
            return " (wielded)";
        }
        return item_is(item, QUALITY_TWO_HANDED) ? " (weapon in hands)" : " (weapon in hand)";
    case SLOT_ALTERNATE:
        return item_carrier(g, item)->two_weapons ? " (wielded in other hand)" : " (alternate weapon; not wielded)";
    case SLOT_QUIVER:
        if (def->use != USE_AMMO) {
            return " (at the ready)";
        }
        return def->skill == SKILL_BOW ? " (in quiver)" : " (in quiver pouch)";
    case SLOT_LEFT_RING:
        return " (on left hand)";
    case SLOT_RIGHT_RING:
        return " (on right hand)";
    default:
        return " (being worn)";
    }
}

static void add_price(const struct game *g, const struct item *item, struct text *out)
{
    const struct creature *carrier = item_carrier(g, item);
    int64_t price = price_with_contents(item);
    if (game_is_over(g) || item->kind == OBJECT_GOLD_PIECE || (carrier && !is_hero(g, carrier))) {
        return;
    }
    if (price > 0) {
        const char *terms = carrier ? "unpaid" : "for sale";
        text_format(out, " (%s, %lld zorkmid%s)", item->owner.id ? terms : "contents", (long long)price,
                    plural_s(price));
    } else if (item->custody == CUSTODY_LEFT && !carrier) {
        text_add(out, " (no charge)");
    }
}

void add_item_name(const struct game *g, const struct item *item, unsigned style, struct text *out)
{
    struct knowledge known = knowledge_of(g, item, style);
    if (style & NAME_FULL) {
        add_full_name(g, item, known, style, out);
    } else {
        text_add(out, style & NAME_ONE ? unit_of(g, item->kind, known) : "");
        add_noun(g, item, known, item->count > 1 && !(style & NAME_ONE), out);
    }
    if (style & NAME_USE) {
        text_add(out, is_fetter(g, item) ? " (chained to you)" : "");
        text_add(out, leashed_by(g, item) ? " (in use)" : use_of(g, item));
    }
    if (style & (NAME_USE | NAME_PRICE)) {
        add_price(g, item, out);
    }
    if (style & NAME_WITH_WEIGHT) {
        text_add(out, " {");
        text_add_number(out, apparent_weight(g, item));
        text_add_char(out, '}');
    }
}

const char *item_name(struct game *g, const struct item *item, unsigned style)
{
    struct text name = {0};
    add_item_name(g, item, style, &name);
    return scratch_keep(g, &name);
}
