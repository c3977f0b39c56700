/* Following a recipe: which of its steps apply, and the one function for each. */
#include "rules/combat/armor.h"
#include "rules/combat/breach.h"
#include "rules/effect/handlers.h"
#include "rules/faith/luck.h"
#include "sense/narrate.h"
#include "world/calendar.h"
#include "world/chance.h"

enum { CHARMED_LUCK = 4 };

/* What a saving throw does to an effect. */
enum saving { UNSAVED, HALVED, NEGATED };

static const struct handlers {
    effect_handler *creature;
    square_handler *square;
    item_handler *item;
    enum saving saving;
} handlers[EFFECT_COUNT] = {
    [EFFECT_HURT] = {.creature = effect_hurt, .saving = HALVED},
    [EFFECT_HEAL] = {.creature = effect_heal},
    [EFFECT_POISON] = {.creature = effect_poison, .saving = NEGATED},
    [EFFECT_DRAIN_LEVEL] = {.creature = effect_drain_level, .item = drain_item, .saving = NEGATED},
    [EFFECT_STICK] = {.creature = effect_stick},
    [EFFECT_INFLICT] = {.creature = effect_inflict, .saving = NEGATED},
    [EFFECT_CURE] = {.creature = effect_cure},
    [EFFECT_RELIEVE] = {.creature = effect_relieve},
    [EFFECT_TROUBLE] = {.creature = effect_trouble},
    [EFFECT_TRANSFIX] = {.creature = effect_transfix, .saving = NEGATED},
    [EFFECT_DAZZLE] = {.creature = effect_dazzle},
    [EFFECT_STEAL_GOLD] = {.creature = effect_steal_gold},
    [EFFECT_STEAL_ITEM] = {.creature = effect_steal_item},
    [EFFECT_STEAL_RELIC] = {.creature = effect_steal_relic},
    [EFFECT_STEAL_INTRINSIC] = {.creature = effect_steal_intrinsic},
    [EFFECT_SEDUCE] = {.creature = effect_seduce},
    [EFFECT_WRAP] = {.creature = effect_wrap},
    [EFFECT_HISS] = {.creature = effect_hiss},
    [EFFECT_PETRIFY] = {.creature = effect_petrify},
    [EFFECT_SICKEN] = {.creature = effect_sicken},
    [EFFECT_DEATH_TOUCH] = {.creature = effect_death_touch, .saving = NEGATED},
    [EFFECT_WOUND_LEG] = {.creature = effect_wound_leg},
    [EFFECT_EAT_BRAIN] = {.creature = effect_eat_brain},
    [EFFECT_DRAIN_ENERGY] = {.creature = effect_drain_energy},
    [EFFECT_SINGE] = {.creature = effect_singe},
    [EFFECT_TARNISH] = {.creature = effect_tarnish, .item = tarnish_item},
    [EFFECT_DISENCHANT] = {.creature = effect_disenchant, .item = disenchant_item},
    [EFFECT_MAR_WEAPON] = {.creature = effect_mar_weapon},
    [EFFECT_LEACH] = {.creature = effect_leach},

    [EFFECT_DOUBLE] = {.creature = effect_double},
    [EFFECT_RESURRECT] = {.creature = effect_resurrect},
    [EFFECT_SWAP_STAIRS] = {.creature = effect_swap_stairs},
    [EFFECT_DISARRAY] = {.creature = effect_disarray},
    [EFFECT_DISPOSSESS] = {.creature = effect_dispossess},
    [EFFECT_NURSE] = {.creature = effect_nurse},
    [EFFECT_REAP] = {.creature = effect_reap},
    [EFFECT_WITHER] = {.creature = effect_wither},
    [EFFECT_LEVY] = {.creature = effect_levy},
    [EFFECT_STARVE] = {.creature = effect_starve},

    [EFFECT_GRAZE] = {.creature = effect_graze},
    [EFFECT_HALVE_HEALTH] = {.creature = effect_halve_health, .saving = NEGATED},
    [EFFECT_MEND] = {.creature = effect_mend},
    [EFFECT_FEED] = {.creature = effect_feed},
    [EFFECT_SLAKE] = {.creature = effect_slake},
    [EFFECT_LUBRICATE] = {.creature = effect_lubricate},
    [EFFECT_HEARTEN] = {.creature = effect_hearten},
    [EFFECT_EXERCISE] = {.creature = effect_exercise},
    [EFFECT_ABUSE] = {.creature = effect_abuse},
    [EFFECT_SAP] = {.creature = effect_sap},
    [EFFECT_GAIN_ATTRIBUTE] = {.creature = effect_gain_attribute},
    [EFFECT_RESTORE_ATTRIBUTE] = {.creature = effect_restore_attribute},
    [EFFECT_REGAIN_ATTRIBUTE] = {.creature = effect_regain_attribute},
    [EFFECT_GAIN_ENERGY] = {.creature = effect_gain_energy},
    [EFFECT_LOSE_ENERGY] = {.creature = effect_lose_energy},
    [EFFECT_GAIN_LEVEL] = {.creature = effect_gain_level},
    [EFFECT_REGAIN_LEVEL] = {.creature = effect_regain_level},
    [EFFECT_GAIN_EXPERIENCE] = {.creature = effect_gain_experience},
    [EFFECT_GRANT] = {.creature = effect_grant},
    [EFFECT_HASTEN] = {.creature = effect_hasten, .saving = NEGATED},
    [EFFECT_SLOW] = {.creature = effect_slow, .saving = NEGATED},
    [EFFECT_CHANGE_SEX] = {.creature = effect_change_sex},
    [EFFECT_WARD] = {.creature = effect_ward},

    [EFFECT_POLYMORPH] = {.creature = effect_polymorph, .item = transmute_item, .saving = NEGATED},
    [EFFECT_REVERT] = {.creature = effect_revert},
    [EFFECT_INFECT] = {.creature = effect_infect},
    [EFFECT_UNLEASH] = {.creature = effect_unleash},
    [EFFECT_PURIFY] = {.creature = effect_purify},

    [EFFECT_TELEPORT] = {.creature = effect_teleport, .item = teleport_item},
    [EFFECT_IMMURE] = {.creature = effect_immure},
    [EFFECT_LEVEL_TELEPORT] = {.creature = effect_level_teleport},
    [EFFECT_FALL] = {.creature = effect_fall},
    [EFFECT_RISE] = {.creature = effect_rise},
    [EFFECT_CROSS] = {.creature = effect_cross},
    [EFFECT_SOAR] = {.creature = effect_soar},
    [EFFECT_JUMP] = {.creature = effect_jump},

    [EFFECT_STRIKE] = {.creature = effect_strike, .square = strike_square, .item = strike_item, .saving = HALVED},
    [EFFECT_DISINTEGRATE] = {.creature = effect_disintegrate},
    [EFFECT_SPLATTER] = {.creature = effect_splatter},
    [EFFECT_ERUPT] = {.creature = effect_erupt, .square = erupt_square},
    [EFFECT_RAVAGE] = {.creature = effect_ravage},
    [EFFECT_ALTER] = {.square = alter_square, .item = alter_item},
    [EFFECT_QUAKE] = {.square = quake_square},
    [EFFECT_UNLOCK_AROUND] = {.creature = effect_unlock_around},
    [EFFECT_SHOOT] = {.creature = effect_shoot},
    [EFFECT_DROP] = {.creature = effect_drop},

    [EFFECT_SCORCH] = {.creature = effect_scorch},
    [EFFECT_DOUSE] = {.creature = effect_douse},
    [EFFECT_BOWL] = {.creature = effect_bowl},
    [EFFECT_ANIMATE] = {.creature = effect_animate},
    [EFFECT_WALL_UP] = {.creature = effect_wall_up},
    [EFFECT_SEND_BACK] = {.creature = effect_send_back},
    [EFFECT_IMITATE] = {.creature = effect_imitate},
    [EFFECT_SCATTER] = {.item = scatter_item},

    [EFFECT_DRAW] = {.creature = effect_draw},
    [EFFECT_CALL_FORTH] = {.creature = effect_call_forth},
    [EFFECT_UNBIND] = {.creature = effect_unbind},
    [EFFECT_YIELD] = {.creature = effect_yield},
    [EFFECT_WINDFALL] = {.creature = effect_windfall},
    [EFFECT_SAMPLE] = {.creature = effect_sample},
    [EFFECT_OVERFLOW] = {.creature = effect_overflow},
    [EFFECT_REMODEL] = {.creature = effect_remodel},
    [EFFECT_STUB] = {.creature = effect_stub},
    [EFFECT_ROUT] = {.creature = effect_rout},

    [EFFECT_DIG] = {.creature = effect_dig, .square = dig_square},
    [EFFECT_CANCEL] = {.creature = effect_cancel, .item = cancel_lying_item, .saving = NEGATED},
    [EFFECT_REVIVE] = {.creature = effect_revive, .item = revive_item},
    [EFFECT_SOFTEN] = {.creature = effect_soften, .item = soften_item},
    [EFFECT_UNLOCK] = {.creature = effect_unlock, .square = unlock_square, .item = unlock_item},
    [EFFECT_LOCK] = {.square = lock_square, .item = lock_item},
    [EFFECT_KILL] = {.creature = effect_kill},
    [EFFECT_WISH] = {.creature = effect_wish},
    [EFFECT_CREATE_FAMILIAR] = {.creature = effect_create_familiar},

    [EFFECT_ENCHANT_WEAPON] = {.creature = effect_enchant_weapon},
    [EFFECT_ENCHANT_ARMOR] = {.creature = effect_enchant_armor},
    [EFFECT_DESTROY_ARMOR] = {.creature = effect_destroy_armor},
    [EFFECT_ERODEPROOF] = {.creature = effect_erodeproof},
    [EFFECT_UNPROOF] = {.creature = effect_unproof},
    [EFFECT_REMOVE_CURSE] = {.creature = effect_remove_curse},
    [EFFECT_MUDDLE_BLESSINGS] = {.creature = effect_muddle_blessings},
    [EFFECT_TAINT] = {.creature = effect_taint, .item = taint_item},
    [EFFECT_UNCURSE] = {.item = uncurse_item},
    [EFFECT_CURSE_PACK] = {.creature = effect_curse_pack},
    [EFFECT_CHARGE_HANDS] = {.creature = effect_charge_hands},
    [EFFECT_SCARE] = {.creature = effect_scare},
    [EFFECT_EMBOLDEN] = {.creature = effect_embolden},
    [EFFECT_TAME] = {.creature = effect_tame},
    [EFFECT_BEFRIEND] = {.creature = effect_befriend, .saving = NEGATED},
    [EFFECT_CALM] = {.creature = effect_calm},
    [EFFECT_ROUSE] = {.creature = effect_rouse},
    [EFFECT_RALLY] = {.creature = effect_rally},
    [EFFECT_MUSTER] = {.creature = effect_muster},
    [EFFECT_STARTLE] = {.creature = effect_startle},
    [EFFECT_PUNISH] = {.creature = effect_punish},
    [EFFECT_UNPUNISH] = {.creature = effect_unpunish},
    [EFFECT_CHARGE] = {.creature = effect_charge},
    [EFFECT_REFILL_ENERGY] = {.creature = effect_refill_energy},
    [EFFECT_CAVE_IN] = {.creature = effect_cave_in},
    [EFFECT_GENOCIDE] = {.creature = effect_genocide},
    [EFFECT_FORGET_MAP] = {.creature = effect_forget_map},
    [EFFECT_FORGET_SPELLS] = {.creature = effect_forget_spells},
    [EFFECT_FORGET_LEVELS] = {.creature = effect_forget_levels},
    [EFFECT_FORGET_DISCOVERIES] = {.creature = effect_forget_discoveries},
    [EFFECT_DETECT_MONSTERS] = {.creature = effect_detect_monsters},
    [EFFECT_SNIFF_OUT] = {.creature = effect_sniff_out},
    [EFFECT_LOSE_GOLD] = {.creature = effect_lose_gold},

    [EFFECT_SHIFT_BLESSING] = {.item = shift_blessing},
    [EFFECT_DRENCH] = {.item = drench_item},
    [EFFECT_ENVENOM] = {.item = envenom_item},
    [EFFECT_CLEANSE] = {.item = cleanse_item},
    [EFFECT_OIL] = {.item = oil_item},
    [EFFECT_REMAKE] = {.item = remake_item},
    [EFFECT_UPGRADE] = {.item = upgrade_item},
    [EFFECT_DULL] = {.item = dull_item},

    [EFFECT_ANSWER_PRAYER] = {.creature = effect_answer_prayer},
    [EFFECT_SEND_MINION] = {.creature = effect_send_minion},
    [EFFECT_SMITE] = {.creature = effect_smite},
    [EFFECT_COMMIT] = {.creature = effect_commit},
    [EFFECT_CONVALESCE] = {.creature = effect_convalesce},
    [EFFECT_RECOUP_ENERGY] = {.creature = effect_recoup_energy},
    [EFFECT_CONJURE] = {.creature = effect_conjure},
    [EFFECT_UNTRAP] = {.creature = effect_untrap},
    [EFFECT_OPEN_PORTAL] = {.creature = effect_open_portal},

    [EFFECT_AMUSE] = {.creature = effect_amuse},
    [EFFECT_PECK] = {.creature = effect_peck},
    [EFFECT_HURL] = {.creature = effect_hurl},
    [EFFECT_GOUGE] = {.square = gouge_square},
    [EFFECT_LEND_SPIRITS] = {.creature = effect_lend_spirits},
    [EFFECT_FLETCH] = {.creature = effect_fletch},
    [EFFECT_REFUEL] = {.creature = effect_refuel},
    [EFFECT_STEADY] = {.creature = effect_steady},
    [EFFECT_FORGET_HORRORS] = {.creature = effect_forget_horrors},
    [EFFECT_FADE] = {.creature = effect_fade},

    [EFFECT_SAY] = {.creature = effect_say},
    [EFFECT_READ_MAIL] = {.creature = effect_read_mail},
    [EFFECT_IDENTIFY] = {.creature = effect_identify},
    [EFFECT_MAP_LEVEL] = {.creature = effect_map_level},
    [EFFECT_SURVEY] = {.creature = effect_survey},
    [EFFECT_PROBE] = {.creature = effect_probe, .square = probe_square, .item = probe_item},
    [EFFECT_ENLIGHTEN] = {.creature = effect_enlighten},
    [EFFECT_FIND_DOORS] = {.creature = effect_find_doors},
    [EFFECT_FIND_SECRETS] = {.creature = effect_find_secrets},
    [EFFECT_DETECT_ITEMS] = {.creature = effect_detect_items},
    [EFFECT_DETECT_GOLD] = {.creature = effect_detect_gold},
    [EFFECT_DETECT_TRAPS] = {.creature = effect_detect_traps},

    [EFFECT_LIGHT] = {.creature = effect_light, .square = light_square},
    [EFFECT_DARKEN] = {.creature = effect_darken},
    [EFFECT_CLOUD] = {.creature = effect_cloud},
    [EFFECT_CREATE_MONSTER] = {.creature = effect_create_monster},
    [EFFECT_UNBOTTLE] = {.creature = effect_unbottle},
    [EFFECT_HAUNT] = {.creature = effect_haunt},
    [EFFECT_SUMMON_BATCHES] = {.creature = effect_summon_batches},
    [EFFECT_SUMMON_SWARM] = {.creature = effect_summon_swarm},
    [EFFECT_CATER] = {.creature = effect_cater},
    [EFFECT_SQUEAK] = {.creature = effect_squeak},
    [EFFECT_AGGRAVATE] = {.creature = effect_aggravate},

    [EFFECT_STRENGTHEN] = {.creature = effect_strengthen},
    [EFFECT_EASE] = {.creature = effect_ease},
    [EFFECT_INVIGORATE] = {.creature = effect_invigorate},
    [EFFECT_SECOND_WIND] = {.creature = effect_second_wind},
    [EFFECT_VOMIT] = {.creature = effect_vomit},
    [EFFECT_TOGGLE] = {.creature = effect_toggle},
    [EFFECT_PERISH] = {.creature = effect_perish},
};

static bool singles_out(const struct game *g, const struct origin *origin, const struct creature *target,
                        enum sort sort)
{
    return sort == SORT_SELF ? is_aimed_at_self(origin, target) : is_of_sort(g, target, sort);
}

static bool counts_as_having(const struct game *g, const struct effect *effect, const struct creature *target,
                             enum property property)
{
    bool breached = effect->origin->breaching && (property == PROP_MAGIC_RESISTANCE || property == PROP_REFLECTION);
    return !breached && creature_has(g, target, property);
}

static bool fits_target(const struct game *g, const struct effect *effect, const struct creature *target)
{
    const struct recipe *step = effect->recipe;
    return (!step->on || singles_out(g, effect->origin, target, step->on)) &&
           !(step->sparing && singles_out(g, effect->origin, target, step->sparing)) &&
           (!step->being || creature_is(target, step->being)) &&
           (!step->having || counts_as_having(g, effect, target, step->having)) &&
           !(step->lacking && counts_as_having(g, effect, target, step->lacking)) &&
           !(step->unshielded && is_shielded(g, target, step->unshielded));
}

static struct circumstance_set circumstances_of(const struct game *g, const struct effect *effect)
{
    static const enum circumstance by_blessing[] = {WHEN_CURSED, WHEN_UNCURSED, WHEN_BLESSED};
    const struct origin *origin = effect->origin;
    struct circumstance_set circumstances = {0};
    set_add(circumstances, by_blessing[effect->blessing + 1]);
    set_add(circumstances, origin->user && creature_has(g, origin->user, PROP_CONFUSION) ? WHEN_CONFUSED : WHEN_SOBER);
    set_assign(circumstances, WHEN_NIGHT, is_night(g));
    set_assign(circumstances, WHEN_TIMELESS, !time_passes_here(g));
    int fortune = is_hero(g, origin->user) ? luck(g) : 0;
    set_assign(circumstances, WHEN_UNLUCKY, fortune < 0);
    set_assign(circumstances, WHEN_LUCKY, fortune > 0);
    set_assign(circumstances, WHEN_CHARMED, fortune >= CHARMED_LUCK);
    set_assign(circumstances, WHEN_SKILLED, origin->skilled);
    set_assign(circumstances, WHEN_LIT, origin->item && origin->item->lit);
    set_assign(circumstances, WHEN_DILUTED, origin->item && origin->item->diluted);
    return circumstances;
}

static struct effect effect_from(struct game *g, const struct origin *origin)
{
    struct effect effect = {
        .origin = origin, .blessing = origin->blessing, .cause = {.by = origin->user, .what = origin->what}};
    if (origin->item) {
        effect.blessing = item_blessing(g, origin->item);
        effect.cause.what = origin->what ? origin->what : item_as_killer(g, origin->item);
    }
    return effect;
}

/* Makes `step` the one in hand, if it applies. */
static bool take_step(struct game *g, struct effect *effect, const struct recipe *step, struct circumstance_set now)
{

    effect->recipe = step;
    effect->dice = step->dice.sides || step->dice.bonus ? step->dice : effect->origin->dice;
    if (effect->dice.sides && !effect->dice.count) {
        effect->dice.count = effect->origin->dice.count;
    }
    effect->dice.count = (int16_t)(effect->dice.count + (effect->dice.sides ? effect->origin->extra_dice : 0));
    int for_level = effect->origin->user ? step->per_level * effect->origin->user->level : 0;
    effect->dice.bonus = (int16_t)(effect->dice.bonus + for_level);
    bool inert = effect->origin->item && is_inert(g, effect->origin->item->kind);
    return !inert && (!set_has_any(step->when) || sets_overlap(step->when, now)) && !sets_overlap(step->unless, now) &&
           one_in(g, step->one_in);
}

/* What has power and comes from no item is a spell. */
static bool is_potent(const struct game *g, const struct origin *origin)
{
    return origin->power && !origin->item && origin->user && creature_has(g, origin->user, PROP_POTENT_SPELLS);
}

int roll_harm(struct game *g, const struct effect *effect)
{
    int amount = max(1, roll(g, effect->dice) + effect->origin->damage_bonus);
    amount *= is_potent(g, effect->origin) ? 2 : 1;
    return effect->halved ? (amount + 1) / 2 : amount;
}

/* What allows a saving throw is magic, and plain harm of any other kind is physical. */
static bool is_cushioned(const struct game *g, const struct effect *effect, const struct creature *target)
{
    if (effect->recipe->blunted_by && counts_as_having(g, effect, target, effect->recipe->blunted_by)) {
        return true;
    }
    if (effect->origin->power) {
        return creature_has(g, target, PROP_HALF_SPELL_DAMAGE);
    }
    return !effect->recipe->element && creature_has(g, target, PROP_HALF_PHYSICAL_DAMAGE);
}

static enum saving saving_for(const struct recipe *step)
{
    if (step->sure) {
        return UNSAVED;
    }
    return step->averted ? NEGATED : handlers[step->kind].saving;
}

static enum outcome apply_step(struct game *g, struct effect *effect, struct creature *target, bool saved)
{
    const struct handlers *handler = &handlers[effect->recipe->kind];
    enum saving saving = saved ? saving_for(effect->recipe) : UNSAVED;
    if (saving == NEGATED) {
        narrate(g, "{Who} {resists}.", .who = target);
        return OUTCOME_RESISTED;
    }
    if (effect->recipe->by_level) {
        effect->dice.sides = (int16_t)max(1, target->level);
    }
    effect->halved = saving == HALVED || (handler->saving == HALVED && is_cushioned(g, effect, target));
    return handler->creature ? handler->creature(g, effect, target) : OUTCOME_NOTHING;
}

enum outcome apply_recipe(struct game *g, const struct recipe *steps, int count, const struct origin *origin,
                          struct creature *target)
{
    if (count == 0 || !creature_present(target) || creature_has(g, target, PROP_INVULNERABILITY)) {
        return OUTCOME_NOTHING;
    }
    struct effect effect = effect_from(g, origin);
    /* Settled beforehand, so that a step which confuses the user does not change the steps that follow. */
    struct circumstance_set circumstances = circumstances_of(g, &effect);
    bool saved = origin->power && target != origin->user && saves_against(g, target, origin->power);
    enum outcome best = OUTCOME_NOTHING;
    for (const struct recipe *step = steps; step < steps + count && creature_present(target); step++) {
        if (take_step(g, &effect, step, circumstances) && fits_target(g, &effect, target)) {
            best = best_outcome(best, apply_step(g, &effect, target, saved));
        }
    }
    return best;
}

enum outcome apply_recipe_to_item(struct game *g, const struct recipe *steps, int count, const struct origin *origin,
                                  struct item *item)
{
    struct effect effect = effect_from(g, origin);
    struct circumstance_set circumstances = circumstances_of(g, &effect);
    enum outcome best = OUTCOME_NOTHING;
    for (const struct recipe *step = steps; step < steps + count && item_present(item); step++) {
        if (handlers[step->kind].item && take_step(g, &effect, step, circumstances)) {
            best = best_outcome(best, handlers[step->kind].item(g, &effect, item));
        }
    }
    return best;
}

static enum outcome apply_step_at(struct game *g, const struct effect *effect, struct pos at)
{
    const struct handlers *handler = &handlers[effect->recipe->kind];
    enum outcome best = handler->square ? handler->square(g, effect, at) : OUTCOME_NOTHING;
    if (handler->item && effect->origin->direction != DIRECTION_UP && cell_at(g, at)->pile.count > 0) {
        EACH (item, item, items_now(g, &cell_at(g, at)->pile)) {
            best = item_present(item) ? best_outcome(best, handler->item(g, effect, item)) : best;
        }
    }
    return best;
}

enum outcome apply_recipe_at(struct game *g, const struct recipe *steps, int count, const struct origin *origin,
                             struct pos at)
{
    struct effect effect = effect_from(g, origin);
    struct circumstance_set circumstances = circumstances_of(g, &effect);
    enum outcome best = OUTCOME_NOTHING;
    for (const struct recipe *step = steps; step < steps + count; step++) {
        if (take_step(g, &effect, step, circumstances)) {
            best = best_outcome(best, apply_step_at(g, &effect, at));
        }
    }
    return best;
}
