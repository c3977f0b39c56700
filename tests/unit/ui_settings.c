/* Rules for the status, and writing a config file back. */
#include "tests/unit/ui_desk.h"
#include "ui/actions.h"
#include "ui/settings/bindings.h"
#include "ui/settings/saving.h"

static void read_config(struct options *options, const char *contents)
{
    struct text complaints = {0};
    options_read_file(options, "rc", contents, &complaints);
    assert_string_equal(text_string(&complaints), "");
}

static enum color color_of(const struct ui *ui, int gauge)
{
    return highlight_gauge(ui, gauge, PLAIN_INK).color;
}

TEST(the_nearest_threshold_colors_a_gauge_in_any_order)
{
    static const char *const configs[] = {
        "OPTIONS=hilite_status:hitpoints/<=25%/red/100%/green/<=5/magenta\nOPTIONS=hilite_status:hp/<100%/yellow",
        "STATUSCOLOR=hp%99:yellow,hp<6:magenta,hp%100:green,hp%25:red",
    };
    static const int expected[][2] = {{100, COLOR_GREEN}, {99, COLOR_YELLOW}, {26, COLOR_YELLOW},
                                      {25, COLOR_RED},    {6, COLOR_RED},     {5, COLOR_MAGENTA}};
    for (int i = 0; i < COUNT_OF(configs); i++) {
        struct desk desk;
        desk_open(&desk, "", "");
        read_config(desk.options, configs[i]);
        desk.ui->status.max_hp = 100;
        for (int j = 0; j < COUNT_OF(expected); j++) {
            desk.ui->status.hp = expected[j][0];
            assert_int_equal(color_of(desk.ui, GAUGE_HP), expected[j][1]);
        }
        read_config(desk.options, "OPTIONS=!statushilites");
        assert_int_equal(color_of(desk.ui, GAUGE_HP), COLOR_NONE);
        desk_close(&desk);
    }
}

TEST(a_change_is_lit_for_so_many_turns)
{
    struct desk desk;
    desk_open(&desk, "statushilites:2,hilite_status:gold/up/yellow/down/brown/always/cyan", "");
    struct status_view *status = &desk.ui->status;
    status->gold = 10;
    highlights_follow(desk.ui);
    assert_int_equal(color_of(desk.ui, GAUGE_GOLD), COLOR_CYAN);
    status->gold = 20;
    assert_true(highlights_follow(desk.ui));
    status->turn++;
    assert_false(highlights_follow(desk.ui));
    assert_int_equal(color_of(desk.ui, GAUGE_GOLD), COLOR_YELLOW);
    status->turn++;
    assert_true(highlights_follow(desk.ui));
    assert_int_equal(color_of(desk.ui, GAUGE_GOLD), COLOR_CYAN);
    status->gold = 0;
    highlights_follow(desk.ui);
    assert_int_equal(color_of(desk.ui, GAUGE_GOLD), COLOR_BROWN);
    desk_close(&desk);
}

TEST(conditions_and_hunger_are_colored_by_name_group_or_number)
{
    struct desk desk;
    desk_open(&desk, "hilite_status:condition/major_troubles/red/movement/blue/termill+hallu/green", "");
    read_config(desk.options, "STATUSCOLOR=Conf:cyan,weak:magenta\nOPTIONS=hilite_status:hunger/2/yellow/0/brown");
    static const int conditions[][2] = {{CONDITION_STONING, COLOR_RED},   {CONDITION_FLYING, COLOR_BLUE},
                                        {CONDITION_ILL, COLOR_GREEN},     {CONDITION_HALLUCINATING, COLOR_GREEN},
                                        {CONDITION_CONFUSED, COLOR_CYAN}, {CONDITION_BLIND, COLOR_NONE}};
    for (int i = 0; i < COUNT_OF(conditions); i++) {
        assert_int_equal(highlight_condition(desk.ui, conditions[i][0], PLAIN_INK).color, conditions[i][1]);
    }
    static const int hungers[][2] = {{HUNGER_SATIATED, COLOR_BROWN},
                                     {HUNGER_HUNGRY, COLOR_YELLOW},
                                     {HUNGER_WEAK, COLOR_MAGENTA},
                                     {HUNGER_FAINTING, COLOR_NONE}};
    for (int i = 0; i < COUNT_OF(hungers); i++) {
        desk.ui->status.hunger = hungers[i][0];
        assert_int_equal(color_of(desk.ui, GAUGE_HUNGER), hungers[i][1]);
    }
    desk_close(&desk);
}

static void expect_rewritten(const char *old, const char *changes, const char *wanted)
{
    struct options *options = options_new();
    struct text out = {0};
    read_config(options, old);
    struct options before = *options;
    options_read_list(options, "changes", changes, &out);
    config_rewrite(old, &before, options, &out);
    assert_string_equal(text_string(&out), wanted);
    text_free(&out);
    options_free(options);
}

TEST(a_saved_option_wins_over_whatever_else_the_file_says)
{
    expect_rewritten("OPTION = noautopickup,DECgraphics\n", "autopickup,symset:UTF8",
                     "OPTION = autopickup,symset:UTF8\n");
    expect_rewritten("OPTIONS=!time\nOPTIONS=preset:classic\n", "time",
                     "OPTIONS=time\nOPTIONS=preset:classic\nOPTIONS=time\n");
    expect_rewritten("OPTIONS=color\nCHOOSE=a\n[a]\nOPTIONS=color\n", "!color",
                     "OPTIONS=!color\nCHOOSE=a\n[a]\nOPTIONS=color\n[]\nOPTIONS=!color\n");
    expect_rewritten("OPTIONS=color,\\", "catname:Tom", "OPTIONS=color,\\\n\nOPTIONS=catname:Tom\n");
    expect_rewritten("", "preset:classic,time", "OPTIONS=preset:classic\nOPTIONS=time\n");
    expect_rewritten("OPTIONS=name:Ada\n", "name:Bob", "OPTIONS=name:Ada\n");
}

TEST(every_key_and_command_survives_being_saved)
{
    struct options *options = options_new();
    struct options before = *options;
    const struct action *action = action_table;
    for (int key = 1; key < BINDABLE_KEYS; key++, action = action[1].name ? action + 1 : action_table) {
        if (key != INPUT_ESCAPE) {
            binding_add(options, (struct binding){.key = key, .action = action, .unsaved = true});
        }
    }
    struct text file = {0};
    config_rewrite("", &before, options, &file);
    struct options *reread = options_new();
    read_config(reread, file.bytes);
    assert_int_equal(reread->binding_count, options->binding_count);
    for (int i = 0; i < options->binding_count; i++) {
        assert_int_equal(reread->bindings[i].key, options->bindings[i].key);
        assert_ptr_equal(reread->bindings[i].action, options->bindings[i].action);
    }
    text_free(&file);
    options_free(reread);
    options_free(options);
}

TEST(other_games_words_and_the_further_presets_are_understood)
{
    struct options *options = options_new();
    read_config(options, "OPTIONS=paranoid_confirmation:attack wand-break Were-change swim,whatis_coord:screen\n"
                         "OPTIONS=preset:screenreader,preset:newcomer,preset:classic\n");
    assert_int_equal(options->whatis_coord, COORDINATES_MAP);
    assert_true(options->screen_reader && options->mouse_support && !options->tips);
    struct text complaints = {0};
    options_read_file(options, "rc", "# Mine.\rOPTIONS=time\r", &complaints);
    assert_non_null(strstr(text_string(&complaints), "CR alone"));
    text_free(&complaints);
    options_free(options);
}

TEST(status_rules_go_by_words_by_excess_and_by_any_change)
{
    struct desk desk;
    desk_open(&desk, "", "");
    read_config(desk.options, "HILITE_STATUS=gold/>100/yellow hitpoints/criticalhp/red power/changed/blue\n"
                              "HILITE_STATUS=carrying-capacity/stressed/brown\n");
    struct status_view *status = &desk.ui->status;
    *status = (struct status_view){.gold = 100, .hp = 16, .max_hp = 100, .load = LOAD_BURDENED};
    highlights_follow(desk.ui);
    static const int rules[][2] = {
        {GAUGE_GOLD, COLOR_YELLOW}, {GAUGE_HP, COLOR_RED}, {GAUGE_ENERGY, COLOR_BLUE}, {GAUGE_LOAD, COLOR_BROWN}};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        assert_int_equal(color_of(desk.ui, rules[i][0]), COLOR_NONE);
    }
    *status = (struct status_view){.gold = 101, .hp = 14, .max_hp = 100, .load = LOAD_STRESSED, .energy = 1};
    highlights_follow(desk.ui);
    for (int i = 0; i < COUNT_OF(rules); i++) {
        assert_int_equal(color_of(desk.ui, rules[i][0]), rules[i][1]);
    }
    read_config(desk.options, "OPTIONS=hilite_status:off");
    assert_int_equal(color_of(desk.ui, GAUGE_GOLD), COLOR_NONE);
    desk_close(&desk);
}

TEST(a_rebound_key_is_rewritten_where_the_file_binds_it)
{
    static const char old[] = "BIND=x:kick,w:movenorth\n";
    struct options *options = options_new();
    read_config(options, old);
    struct options before = *options;
    binding_add(options, (struct binding){.key = 'x', .action = action_named("pray"), .unsaved = true});
    struct text file = {0};
    config_rewrite(old, &before, options, &file);
    assert_string_equal(text_string(&file), "BIND=x:pray,w:movenorth\n");
    text_free(&file);
    options_free(options);
}
