/* How a seat judges a plan: the learner by the network, a sparring partner by a formula drawn at random. */
#define VARIANCE_UNIT 20.0f /* SPREAD counts in these: about the variance of one hidden card */

typedef struct {
    int learns;
    float hidden;             /* what a hidden card counts */
    float hope_down, hope_up; /* the share of a loose card that counts, beside a hidden card and a shown one */
    float chase, haste;       /* the worth of a card towards a bonus, and of each card turned */
    float gift, low_gift;     /* the cost of offering a match, and of each pip that the offer is below 4 */
    float nerve, resolve;     /* how far behind it will go out, and how much that matters */
    float worth_taking;       /* the gain for which it takes the discard; 0 to compare with the average draw */
} Style;

typedef struct {
    const Table *table;
    const Style *style;
    Features setting;
    Wide setting_sum;
    Reading next, previous;
    float rivals_strokes;
} Judge;

/* From a careless family player to a tuned lookahead, so that the learner relies on no one opponent. */
static Style sparring_style(void) {
    int careless = chance(0.35);
    return (Style){
        .hidden = between(3, 5.6), .hope_down = between(0.5, 1), .hope_up = fminf(between(0.7, 1.2), 1),
        .chase = between(0, 4), .haste = between(-1, 1.5),
        .gift = careless ? 0 : between(0, 5), .low_gift = careless || chance(0.4) ? 0 : between(0, 0.6),
        .nerve = chance(0.15) ? 99 : between(-8, 6), .resolve = between(2, 9),
        .worth_taking = chance(0.5) ? 0 : between(1, 4),
    };
}

static void prepare(Judge *judge, const Table *table, int seat, const Style *style) {
    judge->table = table, judge->style = style, judge->setting.count = 0;
    judge->rivals_strokes = add_setting(table, seat, &judge->next, &judge->previous, &judge->setting);
    if (style->learns) judge->setting_sum = accumulate(network.first[FEATURES], &judge->setting);
}

/* Adds the plan's features, and returns what plain arithmetic expects. The network learns only the rest. */
static Outlook describe(const Judge *judge, const Plan *plan, Features *features) {
    const Table *table = judge->table;
    Reading mine = read_grid(table, &plan->grid);
    if (table->last_turns) {
        mine.strokes = final_strokes(table, &plan->grid, &mine);
    } else {
        add_grid(table, &plan->grid, &mine, MINE, features);
        add_shared(&mine, &judge->next, NEXT_SHARES, features);
        if (table->seats > 2) add_shared(&mine, &judge->previous, PREVIOUS_SHARES, features);
    }
    add_top(plan->top, &judge->next, features);
    int hidden = mine.down + (plan->grid.at[plan->column][plan->row] == TURNING);
    return (Outlook){{mine.strokes - judge->rivals_strokes, judge->next.strokes - judge->rivals_strokes, hidden}};
}

static float formula(const Judge *judge, const Plan *plan) {
    const Table *table = judge->table;
    const Style *style = judge->style;
    Reading mine = read_grid(table, &plan->grid);
    if (table->last_turns) return mine.strokes;
    float cost = style->haste * mine.down;
    for (int column = 0; column < COLUMNS; column++) {
        const int8_t *at = plan->grid.at[column];
        int hidden = 0, shown = 0;
        for (int row = 0; row < ROWS; row++) at[row] >= DOWN ? hidden++ : (shown += at[row] - ZERO);
        if (mine.column_most[column] == ROWS) cost += mine.column_strokes[column];
        else cost += hidden * style->hidden + shown * (shown < 0 ? 1 : hidden ? style->hope_down : style->hope_up);
    }
    for (uint32_t left = mine.faces_of_note; left; left &= left - 1) {
        int face = __builtin_ctz(left);
        cost += bonus(mine.matched[face]) - (mine.matched[face] && mine.near[face]) * style->chase;
    }
    if (plan->top < FACES) cost += judge->next.near[plan->top] ? style->gift : style->low_gift * fmaxf(ZERO + 4 - plan->top, 0);
    else cost += style->low_gift; /* about the average */
    if (!mine.down && !table->rule[PLAY_OUT]) {
        float behind = mine.strokes - judge->rivals_strokes - style->nerve - fmaxf(table->round - 15, 0);
        cost += fminf(fmaxf(3 * behind, -style->resolve), style->resolve);
    }
    return cost;
}

static Outlook outlook_for(const Judge *judge, const Plan *plan) {
    if (!judge->style->learns) return (Outlook){{formula(judge, plan)}};
    Features features;
    Narrow narrow;
    features.count = 0;
    Outlook outlook = describe(judge, plan, &features);
    Wide wide = accumulate(judge->setting_sum, &features);
    Outlook learnt = forward(&wide, &narrow);
    for (int o = 0; o < OUTPUTS; o++) outlook.of[o] += learnt.of[o];
    return outlook;
}

typedef struct { Plan plan; Outlook outlook; } Choice;

/* With no legal plan the margin is huge. `whim` is noise in strokes, for exploring. */
static Choice best_choice(const Judge *judge, int seat, int card, int taken, float whim) {
    Plan plans[MAX_PLANS];
    Choice best = {.outlook = {{1e6}}};
    float lowest = 1e6;
    for (int i = list_plans(judge->table, seat, card, taken, plans); i--;) {
        Outlook outlook = outlook_for(judge, &plans[i]);
        float cost = outlook.of[MARGIN] + (whim ? between(-whim, whim) : 0);
        if (cost < lowest) lowest = cost, best = (Choice){plans[i], outlook};
    }
    return best;
}

/* Whether a swap has any point: it lowers a loose card, works towards a match, or starves the next player. */
static int has_a_point(const Judge *judge, const Grid *grid, const Plan *plan, int card) {
    const int8_t *column = grid->at[plan->column];
    int was = column[plan->row], face = face_of(card), matched = was != DOWN;
    for (int row = 0; row < ROWS; row++) matched &= column[row] == was;
    if (face < ZERO || face == was) return 1;
    if (matched) return 0;
    return face <= (was == DOWN ? ZERO + 7 : was + 1) || judge->next.near[face] || memchr(grid, face, sizeof *grid);
}

/* The best outlook with each card that might be drawn. Most of the training goes here, so it passes over
   pointless swaps and picks the slot to flip only once. The card that does come gets the full search. */
static void weigh_draws(const Judge *judge, int seat, Outlook by_card[KINDS]) {
    const Table *table = judge->table;
    Plan plans[MAX_PLANS];
    int slot_to_flip = -1;
    for (int card = KINDS; card--;) {
        if (!table->kind_odds[card]) continue;
        float best_flip = 1e6;
        int any_slot = slot_to_flip < 0;
        by_card[card].of[MARGIN] = 1e6;
        for (int i = list_plans(table, seat, card, 0, plans); i--;) {
            const Plan *plan = &plans[i];
            int slot = plan->column * ROWS + plan->row;
            if (plan->action == FLIP && !any_slot && slot != slot_to_flip) continue;
            if (plan->action == SWAP && !has_a_point(judge, &table->shown[seat], plan, card)) continue;
            Outlook outlook = outlook_for(judge, plan);
            if (plan->action == FLIP && outlook.of[MARGIN] < best_flip) best_flip = outlook.of[MARGIN], slot_to_flip = slot;
            if (outlook.of[MARGIN] < by_card[card].of[MARGIN]) by_card[card] = outlook;
        }
    }
}

/* The mean over the next unseen card, whose own uncertainty adds to the spread. */
static Outlook average(const Table *table, const Outlook by_card[KINDS]) {
    Outlook mean = {0};
    for (int card = 0; card < KINDS; card++)
        for (int o = 0; o < OUTPUTS; o++) mean.of[o] += table->kind_odds[card] * by_card[card].of[o];
    for (int card = 0; card < KINDS; card++) {
        float surprise = by_card[card].of[MARGIN] - mean.of[MARGIN];
        mean.of[SPREAD] += table->kind_odds[card] * surprise * surprise / VARIANCE_UNIT;
    }
    return mean;
}
