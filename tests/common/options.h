/* The options under which tests play. */
#pragma once

/*
 * What scenarios, desks and terminal tests start with: the classic preset, and the few settings that let a test read
 * more from the screen. A test of an aid turns it on, or asks for preset:modern.
 */
#define TEST_OPTIONS \
    "preset:classic,altmeta,paranoid_confirmation:quit pray,autopickup,pickup_types:$,!implicit_uncursed,invweight," \
    "menucolors,msg_window:full,msghistory:1000,time,showexp,hitpointbar,statuscolors,statuslines:auto,hilite_pet," \
    "hilite_peaceful,hilite_pile,hilite_hidden_stairs,boulder:0,sortloot:none"
