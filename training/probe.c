/* Prints the trainer's outlook for positions read from standard input, so that a test can hold it to pro's.

   A position is whole numbers: seats, the house rules, last turn, round, deck size, the top of the discard pile,
   the unseen copies of each face, and then every grid column by column, the mover's first. */
#include "table.h"
#include "moves.h"
#include "features.h"
#include "network.h"
#include "players.h"

static int next_number(void) {
    int number;
    if (scanf("%d", &number) != 1) exit(0);
    return number;
}

int main(int argc, char **argv) {
    if (argc != 2) return fprintf(stderr, "usage: probe WEIGHTS\n"), 2;
    load_network(argv[1]);
    for (;;) {
        Table table = {.seats = next_number()};
        for (int rule = 0; rule < HOUSE_RULES; rule++) table.rule[rule] = next_number();
        table.last_turns = next_number(), table.round = next_number(), table.deck_size = next_number();
        int top = next_number(), unseen = 0;
        for (int face = 0; face < FACES; face++) unseen += table.odds[face] = next_number();
        for (int face = 0; face < FACES; face++) table.mean += (table.odds[face] /= unseen) * (face - ZERO);
        for (int seat = 0; seat < table.seats; seat++)
            for (int slot = 0; slot < COLUMNS * ROWS; slot++) table.shown[seat].at[slot / ROWS][slot % ROWS] = next_number();
        Judge judge;
        prepare(&judge, &table, 0, &(Style){.learns = 1});
        Plan plan = {.grid = table.shown[0], .top = top};
        for (int slot = 0; slot < COLUMNS * ROWS; slot++)
            if (plan.grid.at[slot / ROWS][slot % ROWS] == TURNING) plan.column = slot / ROWS, plan.row = slot % ROWS;
        Outlook outlook = outlook_for(&judge, &plan);
        printf("%f %f\n", outlook.of[MARGIN], fmaxf(outlook.of[SPREAD], 0) * VARIANCE_UNIT);
    }
}
