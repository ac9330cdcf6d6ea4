/* The network, its optimiser (Adam) and its file: every weight as a 16-bit count of 1/4096ths. */
enum { WIDE = 128, NARROW = 32, BATCH = 256, LANES = 16 };
enum { MARGIN, NEXT_MARGIN, SPREAD, OUTPUTS };
#define OUTPUT_SCALE 10.0f
#define WEIGHT_ONE 4096.0f

typedef float Lanes __attribute__((vector_size(4 * LANES)));
typedef int32_t Bits __attribute__((vector_size(4 * LANES)));
typedef struct { Lanes part[WIDE / LANES]; } Wide;
typedef struct { Lanes part[NARROW / LANES]; } Narrow;
typedef struct { float of[OUTPUTS]; } Outlook;
#define EACH(vector, i) for (unsigned i = 0; i < sizeof(vector) / sizeof(Lanes); i++)
#define FLOATS(vector) ((float *)&(vector))

/* Each layer is a row per input, then its bias. */
typedef struct {
    Wide first[FEATURES + 1];
    Narrow second[WIDE + 1];
    float third[NARROW + 1][OUTPUTS];
} Network;
enum { WEIGHTS = (FEATURES + 1) * WIDE + (WIDE + 1) * NARROW + (NARROW + 1) * OUTPUTS };

typedef struct { Features features; Outlook target; } Sample;

static Network network, gradient, momentum, energy;

/* Negative lanes become zero (ReLU). */
#define rectified(lanes) ((Lanes)((Bits)(lanes) & ((lanes) > 0)))

static Wide accumulate(Wide sum, const Features *features) {
    for (int f = 0; f < features->count; f++)
        EACH(sum, i) sum.part[i] += features->amount[f] * network.first[features->index[f]].part[i];
    return sum;
}

static Outlook forward(Wide *wide, Narrow *narrow) {
    EACH(*wide, i) wide->part[i] = rectified(wide->part[i]);
    Narrow sums[4] = {network.second[WIDE]}; /* four running sums keep the multipliers busy */
    for (int unit = 0; unit < WIDE; unit += 4)
        for (int k = 0; k < 4; k++)
            EACH(*narrow, i) sums[k].part[i] += FLOATS(*wide)[unit + k] * network.second[unit + k].part[i];
    EACH(*narrow, i) narrow->part[i] = sums[0].part[i] + sums[1].part[i] + sums[2].part[i] + sums[3].part[i];
    EACH(*narrow, i) narrow->part[i] = rectified(narrow->part[i]);
    float margin = 0, next_margin = 0, spread = 0;
    for (int unit = 0; unit < NARROW; unit++) {
        float level = FLOATS(*narrow)[unit], *row = network.third[unit];
        margin += level * row[MARGIN], next_margin += level * row[NEXT_MARGIN], spread += level * row[SPREAD];
    }
    Outlook outlook = {{margin, next_margin, spread}};
    for (int o = 0; o < OUTPUTS; o++) outlook.of[o] = (outlook.of[o] + network.third[NARROW][o]) * OUTPUT_SCALE;
    return outlook;
}

/* Adds the sample's gradient, and returns its squared error in the margin. */
static float backward(const Sample *sample) {
    static const float importance[OUTPUTS] = {1, 0.2, 0.05};
    Wide wide = accumulate(network.first[FEATURES], &sample->features), wide_error;
    Narrow narrow, narrow_error = {0};
    Outlook outlook = forward(&wide, &narrow);
    for (int o = 0; o < OUTPUTS; o++) {
        float error = importance[o] * (outlook.of[o] - sample->target.of[o]);
        gradient.third[NARROW][o] += error;
        for (int unit = 0; unit < NARROW; unit++) {
            gradient.third[unit][o] += error * FLOATS(narrow)[unit];
            FLOATS(narrow_error)[unit] += FLOATS(narrow)[unit] > 0 ? error * network.third[unit][o] : 0;
        }
    }
    int active[WIDE], actives = 0;
    for (int unit = 0; unit < WIDE; unit++) active[actives] = unit, actives += FLOATS(wide)[unit] > 0;
    memset(&wide_error, 0, sizeof wide_error);
    for (int a = 0; a < actives; a++) {
        int unit = active[a];
        Lanes products = {0};
        EACH(narrow, i) {
            gradient.second[unit].part[i] += FLOATS(wide)[unit] * narrow_error.part[i];
            products += network.second[unit].part[i] * narrow_error.part[i];
        }
        float error = 0;
        for (int lane = 0; lane < LANES; lane++) error += FLOATS(products)[lane];
        FLOATS(wide_error)[unit] = error;
    }
    EACH(narrow, i) gradient.second[WIDE].part[i] += narrow_error.part[i];
    EACH(wide, i) gradient.first[FEATURES].part[i] += wide_error.part[i];
    for (int f = 0; f < sample->features.count; f++)
        EACH(wide, i) gradient.first[sample->features.index[f]].part[i] += sample->features.amount[f] * wide_error.part[i];
    float miss = outlook.of[MARGIN] - sample->target.of[MARGIN];
    return miss * miss;
}

static void descend(float rate) {
    static int steps;
    rate *= fminf(++steps / 2000.0f, 1); /* a warm-up, while the running means fill */
    float *weight = FLOATS(network), *slope = FLOATS(gradient), *mean = FLOATS(momentum), *square = FLOATS(energy);
#pragma GCC ivdep
    for (int i = 0; i < WEIGHTS; i++) {
        mean[i] += 0.1f * (slope[i] - mean[i]);
        square[i] += 0.001f * (slope[i] * slope[i] - square[i]);
        weight[i] -= rate * (mean[i] / sqrtf(square[i] + 1e-4f) + 0.005f * weight[i]);
        slope[i] = 0;
    }
}

static void randomise_network(void) {
    for (int i = 0; i < WEIGHTS; i++) FLOATS(network)[i] = between(-0.1, 0.1);
}

static FILE *open_or_exit(const char *path, const char *mode) {
    FILE *file = fopen(path, mode);
    if (!file) perror(path), exit(1);
    return file;
}

static void load_network(const char *path) {
    static int16_t counts[WEIGHTS];
    FILE *file = open_or_exit(path, "rb");
    if (fread(counts, 2, WEIGHTS, file) != WEIGHTS) fprintf(stderr, "%s is too short\n", path), exit(1);
    for (int i = 0; i < WEIGHTS; i++) FLOATS(network)[i] = counts[i] / WEIGHT_ONE;
    fclose(file);
}

static void save_network(const char *path) {
    static int16_t counts[WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++) counts[i] = clamp(lrintf(FLOATS(network)[i] * WEIGHT_ONE), -32767, 32767);
    FILE *file = open_or_exit(path, "wb");
    if (fwrite(counts, 2, WEIGHTS, file) != WEIGHTS || fclose(file)) perror(path), exit(1);
}
