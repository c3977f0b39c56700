/*
 * Telling whether the pack reads as it did, without naming its items. A stamp of all that the names are made from
 * nearly always settles it. That includes what the hero does not know, so a new stamp only calls for a real look.
 */
#include "lore.h"

#include "rules/body/load.h"
#include "view.h"

#include <string.h>

struct pack_memo {
    uint64_t stamp;
    struct text reading;
};

static uint64_t stamp_number(uint64_t stamp, uint64_t number)
{
    stamp = (stamp ^ number) * UINT64_C(0x9E3779B97F4A7C15);
    return stamp ^ stamp >> 32;
}

static uint64_t stamp_bytes(uint64_t stamp, const void *bytes, size_t length)
{
    uint64_t word = 0;
    size_t done = 0;
    for (; done + sizeof word <= length; done += sizeof word) {
        memcpy(&word, (const char *)bytes + done, sizeof word);
        stamp = stamp_number(stamp, word);
    }
    memcpy(&word, (const char *)bytes + done, length - done);
    return stamp_number(stamp, word ^ length);
}

static uint64_t stamp_string(uint64_t stamp, const char *string)
{
    return string ? stamp_bytes(stamp, string, strlen(string)) : stamp;
}

/* Only their weight and their price show. */
static uint64_t stamp_contents(uint64_t stamp, const struct item_list *items)
{
    uint64_t sum = 0;
    EACH (item, item, items) {
        uint64_t known = item->noticed | item->seen << 1 | item->blessing_known << 2 | item->authenticated << 3;
        uint64_t facts = known | (uint64_t)(uint8_t)item->blessing << 4 | (uint64_t)item->kind << 12 |
                         (uint64_t)(item->count + item->eaten) << 24;
        sum += stamp_number(facts, (uint64_t)item->ticket.price << 32 ^ (uint64_t)item->self.id << 44);
        sum = item->contents.count > 0 ? stamp_contents(sum, &item->contents) : sum;
    }
    return stamp_number(stamp, sum);
}

static uint64_t stamp_items(uint64_t stamp, const struct game *g, const struct item_list *items)
{
    EACH (item, item, items) {
        /* A name tells at most whether a timer is running. */
        struct item still;
        memcpy(&still, item, sizeof still);
        for (int timer = 0; timer < TIMER_COUNT; timer++) {
            still.timers[timer] = still.timers[timer] != 0;
        }
        stamp = stamp_bytes(stamp, &still, sizeof still);
        stamp = stamp_string(stamp_string(stamp, item->name), g->hero.discoveries[item->kind].called);
        stamp = stamp_number(stamp, is_fetter(g, item) || leashed_by(g, item));
        stamp = stamp_contents(stamp, &item->contents);
    }
    return stamp;
}

/* Whatever is learned of one kind narrows down what the others may be. */
static uint64_t stamp_knowledge(uint64_t stamp, const struct game *g)
{
    for (int kind = 0; kind < OBJECT_COUNT; kind++) {
        if (g->hero.discoveries[kind].known) {
            stamp = stamp_number(stamp, (uint64_t)kind);
        }
    }
    EACH (clue, clue, &g->hero.clues) {
        stamp = stamp_string(stamp_bytes(stamp, clue, sizeof *clue), clue->words);
    }
    return stamp;
}

static uint64_t stamp_pack(const struct game *g)
{
    const int setting[] = {g->place, magic_works(g), game_is_over(g), g->you->two_weapons, capacity_of(g, g->you)};
    return stamp_items(stamp_knowledge(stamp_bytes(0, setting, sizeof setting), g), g, &g->you->pack);
}

static void add_reading(const struct game *g, struct text *out)
{
    struct item_view item;
    for (int cursor = 0; view_next_carried(g, &cursor, &item);) {
        text_format(out, "%d %d %d ", item.letter, item.class, item.blessed - item.cursed);
        view_item_name(g, item.self, NAME_WITH_WEIGHT, out);
        view_item_note(g, item.self, out);
        text_add_char(out, '\n');
    }
    struct burden_view burden = view_burden(g);
    text_format(out, "%d %d %d %d", burden.weight, burden.limit, burden.load, burden.misjudged);
}

bool view_pack_changed(const struct game *g, struct pack_memo **memo)
{
    uint64_t stamp = stamp_pack(g);
    if (*memo && (*memo)->stamp == stamp) {
        return false;
    }
    struct pack_memo *fresh = allocate(1, sizeof *fresh);
    fresh->stamp = stamp;
    add_reading(g, &fresh->reading);
    bool changed = !*memo || strcmp(fresh->reading.bytes, (*memo)->reading.bytes) != 0;
    pack_memo_free(*memo);
    *memo = fresh;
    return changed;
}

void pack_memo_free(struct pack_memo *memo)
{
    if (memo) {
        text_free(&memo->reading);
        free(memo);
    }
}
