/* Temporal-difference learning by self-play. train.py builds and runs this.

   Every card that turns up is compared with the average over all the cards that it could have been. Taking
   that luck out of the returns leaves them unbiased and far less noisy. */
#include "table.h"
#include "moves.h"
#include "features.h"
#include "network.h"
#include "players.h"

enum { MEMORY = 1 << 17, REPLAYS = 3, REPORTS = 20 };
#define LAMBDA 0.7f
#define LEARNER_SHARE 0.33f /* of the rivals; the rest are sparring partners */

/* One of a learner's turns, kept until the hole's result is known. */
typedef struct {
    Sample sample;
    Outlook arithmetic, before, after, luck_since;
} Turn;

static Sample memory[MEMORY];
static long remembered;
static Style styles[MAX_SEATS];
static Turn turns[MAX_SEATS][ROUND_LIMIT + 2];
static int turn_count[MAX_SEATS];
static struct { double margin, sparred, strokes, turns, holes, error, samples; } tally;

static void remember(Sample *sample, Outlook target, Outlook arithmetic) {
    for (int o = 0; o < OUTPUTS; o++) sample->target.of[o] = target.of[o] - arithmetic.of[o];
    memory[remembered++ % MEMORY] = *sample;
}

static void teach(const Judge *judge, const Plan *plan, Outlook target) {
    Sample sample = {.features = judge->setting};
    remember(&sample, target, describe(judge, plan, &sample.features));
}

/* Adds what `strokes` for the player `whose` mean to the margins of `seat`. */
static void credit(const Table *table, int seat, int whose, float strokes, Outlook *outlook) {
    float share = whose == seat ? 0 : strokes / (table->seats - 1);
    outlook->of[MARGIN] += (whose == seat) * strokes - share;
    outlook->of[NEXT_MARGIN] += (whose == (seat + 1) % table->seats) * strokes - share;
}

static void note_luck(const Table *table, int whose, float strokes, int also_for_self) {
    for (int seat = 0; seat < table->seats; seat++)
        if (turn_count[seat] && (seat != whose || also_for_self))
            credit(table, seat, whose, strokes, &turns[seat][turn_count[seat] - 1].luck_since);
}

/* Turns over the card that the choice reveals, and returns the luck of it. */
static float reveal(const Judge *judge, int seat, Choice *choice) {
    const Table *table = judge->table;
    Outlook by_card[KINDS] = {0};
    for (int card = 0; card < KINDS; card++)
        if (table->kind_odds[card]) {
            Plan plan = revealing(choice->plan, card);
            by_card[card] = outlook_for(judge, &plan);
        }
    Outlook mean = average(table, by_card);
    if (judge->style->learns) teach(judge, &choice->plan, mean);
    int card = table->cards[seat].at[choice->plan.column][choice->plan.row];
    *choice = (Choice){revealing(choice->plan, card), by_card[card]};
    return by_card[card].of[MARGIN] - mean.of[MARGIN];
}

static void play_turn(Table *table, int seat) {
    const Style *style = &styles[seat];
    Judge judge;
    count_unseen(table);
    prepare(&judge, table, seat, style);
    Choice take = {.outlook = {{1e6}}};
    Outlook by_card[KINDS] = {0};
    if (table->pile_size) take = best_choice(&judge, seat, table->pile[table->pile_size - 1], 1, 0);
    weigh_draws(&judge, seat, by_card);
    Outlook draw = average(table, by_card);
    if (style->learns && !table->last_turns) teach(&judge, &(Plan){table->shown[seat], DRAWING, SKIP, 0, 0}, draw);

    float whim = !style->learns || !chance(0.08) ? 0 : chance(0.1) ? 12 : 2.5;
    float edge = draw.of[MARGIN] - take.outlook.of[MARGIN];
    if (style->worth_taking) {
        float standing = formula(&judge, &(Plan){table->shown[seat], UNKNOWN, SKIP, 0, 0});
        edge = standing - take.outlook.of[MARGIN] - style->worth_taking;
    }
    int taken = edge + between(-whim, whim) > 0;
    int card = taken ? table->pile[table->pile_size - 1] : draw_card(table);
    Choice choice = taken && !whim ? take : best_choice(&judge, seat, card, taken, whim);
    float luck = taken ? 0 : by_card[card].of[MARGIN] - draw.of[MARGIN];
    if (reveals_a_card(&choice.plan)) luck += reveal(&judge, seat, &choice);
    note_luck(table, seat, style->learns || table->last_turns ? luck : 0.8f * luck, 0);
    if (style->learns) {
        Turn *turn = &turns[seat][turn_count[seat]++];
        *turn = (Turn){.sample.features = judge.setting, .before = edge > 0 ? take.outlook : draw, .after = choice.outlook};
        turn->arithmetic = describe(&judge, &choice.plan, &turn->sample.features);
    }
    table->pile_size -= taken;
    carry_out(table, seat, &choice.plan, card);
}

static void turn_all_up(Table *table, int seat) {
    Grid *grid = &table->shown[seat];
    count_unseen(table);
    Reading reading = read_grid(table, grid);
    float expected = final_strokes(table, grid, &reading);
    for (int column = 0; column < COLUMNS; column++)
        for (int row = 0; row < ROWS; row++)
            if (grid->at[column][row] == DOWN) turn_up(table, seat, column, row);
    note_luck(table, seat, read_grid(table, grid).strokes - expected, 1);
}

static void play_hole(Table *table) {
    int seat = 0, over = 0;
    while (!over) {
        play_turn(table, seat);
        int down = count_down(&table->shown[seat]);
        for (int other = 0; table->rule[PLAY_OUT] && other < table->seats; other++)
            down += count_down(&table->shown[other]);
        seat = (seat + 1) % table->seats;
        table->round += !seat;
        over = !down || table->round == ROUND_LIMIT || (table->rule[PLAY_OUT] && !table->deck_size);
    }
    table->last_turns = 1;
    for (int step = 0; step < table->seats; step++, seat = (seat + 1) % table->seats) {
        if (!table->rule[PLAY_OUT] && count_down(&table->shown[seat])) play_turn(table, seat);
        turn_all_up(table, seat);
    }
}

/* Walks a learner's turns backwards, giving each its lambda-return. */
static void learn_from(const Table *table, int seat) {
    Outlook result = {0};
    for (int whose = 0; whose < table->seats; whose++)
        credit(table, seat, whose, read_grid(table, &table->shown[whose]).strokes, &result);
    Outlook later = result;
    float later_estimate = result.of[MARGIN], luck = 0;
    for (int t = turn_count[seat]; t--;) {
        Turn *turn = &turns[seat][t];
        float surprise = later_estimate - turn->after.of[MARGIN];
        Outlook target = later;
        target.of[SPREAD] += surprise * surprise / VARIANCE_UNIT;
        for (int o = 0; o < OUTPUTS; o++) {
            target.of[o] -= turn->luck_since.of[o];
            later.of[o] = turn->before.of[o] + LAMBDA * (target.of[o] - turn->after.of[o]);
        }
        remember(&turn->sample, target, turn->arithmetic);
        later_estimate = turn->before.of[MARGIN];
        luck += turn->luck_since.of[MARGIN];
    }
    int learners = 0;
    for (int other = 0; other < table->seats; other++) learners += styles[other].learns;
    if (learners == 1) tally.margin += result.of[MARGIN] - luck, tally.sparred++;
    tally.strokes += read_grid(table, &table->shown[seat]).strokes, tally.turns += turn_count[seat], tally.holes++;
}

static void set_table(Table *table, const char *network_name) {
    static const int table_sizes[] = {3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 5, 6, 7, 8};
    int tall = !strcmp(network_name, "tall"), house = !strcmp(network_name, "house");
    int two = !strcmp(network_name, "duel") || ((house || tall) && chance(0.6));
    *table = (Table){.seats = two ? 2 : table_sizes[below(tall ? 14 : 16)]};
    for (int rule = 0; rule < HOUSE_RULES; rule++) table->rule[rule] = chance(house ? 0.25 : tall ? 0.15 : 0);
    if (house && chance(0.5)) table->rule[below(HOUSE_RULES)] = 1;
    deal(table, tall || table->seats > 6 || chance(0.1));
    int learner = below(table->seats), all_learn = chance(LEARNER_SHARE), mixed = !two && chance(0.3);
    for (int seat = 0; seat < table->seats; seat++) {
        int learns = seat == learner || (mixed ? chance(LEARNER_SHARE) : all_learn);
        styles[seat] = learns ? (Style){.learns = 1} : sparring_style();
        turn_count[seat] = 0;
    }
}

int main(int argc, char **argv) {
    if (argc < 7) return fprintf(stderr, "usage: selfplay duel|table|house|tall HOLES RATE FADE SEED OUT [START]\n"), 2;
    long holes = atol(argv[2]), fade = atol(argv[4]), replayed = 0;
    random_state = atol(argv[5]);
    argc > 7 ? load_network(argv[7]) : randomise_network();
    for (long hole = 1; hole <= holes; hole++) {
        Table table;
        set_table(&table, argv[1]);
        play_hole(&table);
        for (int seat = 0; seat < table.seats; seat++)
            if (styles[seat].learns) learn_from(&table, seat);
        for (; replayed + BATCH <= REPLAYS * remembered; replayed += BATCH, tally.samples += BATCH) {
            for (int i = 0; i < BATCH; i++) tally.error += backward(&memory[below(remembered < MEMORY ? remembered : MEMORY)]);
            descend(atof(argv[3]) * (1.002 - (double)hole / fade));
        }
        if (hole * REPORTS % holes >= REPORTS) continue;
        printf("%s %9ld holes: margin on sparring partners %.2f, strokes %.2f, turns %.1f, error %.3f\n", argv[1], hole,
               tally.margin / tally.sparred, tally.strokes / tally.holes, tally.turns / tally.holes,
               sqrt(tally.error / tally.samples));
        fflush(stdout);
        memset(&tally, 0, sizeof tally);
        save_network(argv[6]);
    }
}
