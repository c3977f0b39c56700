/* Legal characters, and ranks. */
#include "content/character.h"

SAVED_LAYOUT(character, CHARACTER_FIELDS);

const struct names *facet_names(enum facet facet)
{
    static const struct names *const names[FACET_COUNT] = {&role_names, &race_names, &gender_names, &alignment_names};
    return names[facet];
}

int facet_of(struct character character, enum facet facet)
{
    const int facets[FACET_COUNT] = {character.role, character.race, character.gender, character.alignment};
    return facets[facet];
}

struct character with_facet(struct character character, enum facet facet, int choice)
{
    return (struct character){
        .role = facet == FACET_ROLE ? (enum role)choice : character.role,
        .race = facet == FACET_RACE ? (enum race)choice : character.race,
        .gender = facet == FACET_GENDER ? (enum gender)choice : character.gender,
        .alignment = facet == FACET_ALIGNMENT ? (enum alignment)choice : character.alignment,
    };
}

enum variant next_variant(struct character character, enum variant after)
{
    for (int i = (int)after + 1; character.race && i < VARIANT_COUNT; i++) {
        const struct variant_def *variant = &variant_defs[i];
        if (set_has(variant->races, character.race) &&
            (!variant->roles.bits[0] || set_has(variant->roles, character.role)) &&
            (!variant->gender || variant->gender == character.gender)) {
            return (enum variant)i;
        }
    }
    return VARIANT_NONE;
}

/* Where the role and the race have no alignment in common, the role has its way. */
static bool alignment_suits(struct character character)
{
    struct alignment_set by_role = role_defs[character.role].alignments;
    struct alignment_set by_race = race_defs[character.race].alignments;
    EACH_VARIANT (variant, character) {
        by_race = variant->alignments.bits[0] ? variant->alignments : by_race;
        by_role = variant->overrules ? variant->alignments : by_role;
    }
    return set_has(by_role, character.alignment) &&
           (set_has(by_race, character.alignment) || !bits_overlap(by_role.bits, by_race.bits, COUNT_OF(by_role.bits)));
}

static bool is_legal(struct character character)
{
    const struct role_def *role = &role_defs[character.role];
    return set_has(role->races, character.race) && set_has(role->genders, character.gender) &&
           (!race_defs[character.race].gender || race_defs[character.race].gender == character.gender) &&
           alignment_suits(character);
}

bool character_possible(struct character character)
{
    enum facet open = FACET_ROLE;
    while (open < FACET_COUNT && facet_of(character, open)) {
        open++;
    }
    if (open == FACET_COUNT) {
        return is_legal(character);
    }
    for (int choice = 1; choice < facet_names(open)->count; choice++) {
        if (character_possible(with_facet(character, open, choice))) {
            return true;
        }
    }
    return false;
}

struct character character_completed(struct character character, struct rng *rng)
{
    for (enum facet facet = FACET_ROLE; facet < FACET_COUNT; facet++) {
        bool open = !facet_of(character, facet);
        for (int choice = 1, seen = 0; open && choice < facet_names(facet)->count; choice++) {
            struct character tried = with_facet(character, facet, choice);
            if (character_possible(tried) && rng_below(rng, ++seen) == 0) {
                character = tried;
            }
        }
    }
    return character;
}

const char *alignment_word(struct character character)
{
    return role_defs[character.role].godless || !character.alignment ? "unaligned"
                                                                     : alignment_defs[character.alignment].name;
}

const char *role_title(enum role role, enum gender gender)
{
    const struct role_def *def = &role_defs[role];
    const char *title = gender == GENDER_FEMALE ? def->female : def->male;
    return *title ? title : def->name;
}

int rank_at(int level)
{
    /* Ranks change at level 3, and then at every fourth level from 6. */
    return level < 3 ? 0 : (level + 2) / 4;
}

const char *rank_title(enum role role, enum gender gender, int level)
{
    const struct rank *rank = &role_defs[role].ranks[min(rank_at(level), role_defs[role].rank_count - 1)];
    return gender == GENDER_FEMALE && *rank->female ? rank->female : rank->title;
}

enum species adventurer_of(enum role role, enum gender gender)
{
    enum species found = SPECIES_NONE;
    for (enum species species = SPECIES_NONE + 1; species < SPECIES_COUNT; species++) {
        bool fits = species_is(species, TRAIT_ADVENTURER) && species_defs[species].role == role;
        found = fits && (!found || species_gender(species) == gender) ? species : found;
    }
    return found;
}
