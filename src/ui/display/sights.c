/* What is in view, in order. */
#include "ui/display/panels.h"

/* A full list loses its farthest. */
static void insert(struct sight *sights, int first, int *count, struct sight sight, struct pos hero)
{
    int slot = *count;
    *count = min(*count + 1, MOST_SIGHTS);
    for (; slot > first && distance_squared(sights[slot - 1].at, hero) > distance_squared(sight.at, hero); slot--) {
        if (slot < MOST_SIGHTS) {
            sights[slot] = sights[slot - 1];
        }
    }
    if (slot < MOST_SIGHTS) {
        sights[slot] = sight;
    }
}

int sights_list(const struct ui *ui, struct sight *sights)
{
    struct pos hero = view_hero_pos(ui->g);
    struct area covered = {0};
    struct creature_view creature;
    int count = 0;
    for (int cursor = 0; view_next_creature(ui->g, &cursor, &creature);) {
        area_add(&covered, creature.at);
        if (!creature.is_hero && !creature.tail && !creature.interior) {
            insert(sights, 0, &count, (struct sight){creature.at, true, creature}, hero);
        }
    }
    int creatures = count;
    EACH_SQUARE_IN (pos, &ui->map.items_in_sight) {
        if (!area_has(&covered, pos)) {
            insert(sights, creatures, &count, (struct sight){.at = pos}, hero);
        }
    }
    return count;
}
