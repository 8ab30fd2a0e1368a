// SGP4 and SDP4, with a thread for each satellite. The host has worked out all that does not
// depend on the time, and left it in a table.
//
// The three steps run this same code. They differ in where the host puts things:
//
//   records   A satellite's numbers lie together: stride is 1, and the satellites are far apart.
//   columns   One number of all satellites lies together: they are 1 apart, and stride is large.
//   grouped   The same, with the satellites sorted by the branches that they take.
//
// Lengths are in Earth radii, times in minutes and angles in radians.
// firstBlock is 0 unless the host cuts a long launch into parts, to keep the display alive.
// precision: fp64

#define PI 3.141592653589793
#define RADIUS_KM 6378.135
#define ROOT_GM 0.07436691613317341
#define J2 0.001082616
#define J3 (-0.00000253881)
#define SPIN 4.3752690880113e-3
#define STRIDE 720.0 // of the resonance's integration

// What a tide changes. TURN is about the orbit's pole, and SWAY is sin i times the node's shift.
enum { D_ECCENTRICITY, D_INCLINATION, D_ANOMALY, TURN, SWAY, EFFECTS };

// A satellite's numbers in the table. Those of a third body and of a term count from its start.
enum { BODY_MOTION, BODY_ECCENTRICITY, BODY_ANOMALY, AMPLITUDES, BODY_FIELDS = AMPLITUDES + 3 * EFFECTS };
enum { AMPLITUDE, TERM_PERIGEES, TERM_LONGITUDES, PHASE, TERM_FIELDS };
enum {
    DETAILED, DEEP, TERMS, AXIS, ECCENTRICITY, INCLINATION, NODE, PERIGEE, ANOMALY, SIN_I, COS_I,
    ECCENTRICITY_RATE, INCLINATION_RATE, NODE_RATE, PERIGEE_RATE, ANOMALY_RATE, NODE2,
    SHRINK1, SHRINK2, SHRINK3, SHRINK4, LEAD2, LEAD3, LEAD4, LEAD5,
    SLIP, SLIP_SWING, ETA, CUBE_AT_EPOCH, ROUNDING_SWING, SIN_AT_EPOCH,
    BODIES, PERIGEES = BODIES + 2 * BODY_FIELDS, REVOLUTIONS, SIDEREAL, EXCESS,
    LONGITUDE, MOTION, BULGE_PERIGEE_RATE, FIRST_TERM
};
#define FIELD(f) own[(f) * stride]

enum { NO_FAULT, BAD_MOTION, BAD_ECCENTRICITY, BAD_PERTURBED, NO_ELLIPSE, DECAYED };

typedef struct { double a, e, inclination, node, perigee, anomaly, sinI, cosI; } Orbit;
typedef struct { double p, roundness, radius, outward, forward, sinU, cosU; } Place;
typedef struct { double reached, longitude, motion, rate, curve; } Pendulum;

// CUDA's sin and cos keep an array in local memory for huge angles. These do not.
__device__ __forceinline__ double sine(double angle) { return sinpi(angle * (1 / PI)); }
__device__ __forceinline__ double cosine(double angle) { return cospi(angle * (1 / PI)); }

// Gravity and the tides turn the ellipse at steady rates.
__device__ __forceinline__ Orbit drifted(const double *own, size_t stride, double t)
{
    Orbit o;
    o.a = FIELD(AXIS);
    o.e = FIELD(ECCENTRICITY) + FIELD(ECCENTRICITY_RATE) * t;
    o.inclination = FIELD(INCLINATION) + FIELD(INCLINATION_RATE) * t;
    o.node = FIELD(NODE) + (FIELD(NODE_RATE) + FIELD(NODE2) * t) * t;
    o.perigee = FIELD(PERIGEE) + FIELD(PERIGEE_RATE) * t;
    o.anomaly = FIELD(ANOMALY) + FIELD(ANOMALY_RATE) * t;
    o.sinI = FIELD(SIN_I);
    o.cosI = FIELD(COS_I);
    return o;
}

// An orbit in step with the Earth swings about a longitude, pulled by the lumps in its field.
__device__ __forceinline__ Pendulum pulled(const double *own, size_t stride, double t, double longitude, double motion)
{
    Pendulum p = {t, longitude, motion, 0, 0};
    double perigee = FIELD(PERIGEE) + FIELD(BULGE_PERIGEE_RATE) * t;
    int end = FIRST_TERM + TERM_FIELDS * (int) FIELD(TERMS);
    #pragma unroll 1
    for (int term = FIRST_TERM; term < end; term += TERM_FIELDS) {
        double amplitude = FIELD(term + AMPLITUDE), longitudes = FIELD(term + TERM_LONGITUDES);
        double angle = FIELD(term + TERM_PERIGEES) * perigee + longitudes * longitude - FIELD(term + PHASE);
        p.rate += amplitude * sine(angle), p.curve += amplitude * longitudes * cosine(angle);
    }
    p.curve *= motion + FIELD(EXCESS);
    return p;
}

__device__ __forceinline__ double longitudeAfter(Pendulum p, double excess, double minutes)
{
    return p.longitude + minutes * (p.motion + excess + 0.5 * minutes * p.rate);
}

__device__ __forceinline__ double motionAfter(Pendulum p, double minutes)
{
    return p.motion + minutes * (p.rate + 0.5 * minutes * p.curve);
}

// Integrates to within a stride of t. It goes on from the time before, if that is on the way.
__device__ __forceinline__ Pendulum integrated(const double *own, size_t stride, Pendulum p, bool first, double t)
{
    if (first || (t - p.reached) * p.reached < 0) p = pulled(own, stride, 0, FIELD(LONGITUDE), FIELD(MOTION));
    while (fabs(t - p.reached) >= STRIDE) {
        double step = t > 0 ? STRIDE : -STRIDE;
        p = pulled(own, stride, p.reached + step, longitudeAfter(p, FIELD(EXCESS), step), motionAfter(p, step));
    }
    return p;
}

__device__ __forceinline__ Orbit resonated(const double *own, size_t stride, Orbit o, Pendulum p, double t)
{
    double rest = t - p.reached, sidereal = FIELD(SIDEREAL) + SPIN * t;
    o.anomaly = longitudeAfter(p, FIELD(EXCESS), rest) - FIELD(PERIGEES) * o.perigee - FIELD(REVOLUTIONS) * (o.node - sidereal);
    double motion = motionAfter(p, rest), root = cbrt(ROOT_GM / motion);
    o.a = motion > 0 ? root * root : 0;
    return o;
}

// The air shrinks the orbit, which makes the satellite lead.
__device__ __forceinline__ Orbit dragged(const double *own, size_t stride, Orbit o, double t)
{
    if (FIELD(DETAILED) != 0) {
        double nearness = 1 + FIELD(ETA) * cosine(o.anomaly);
        double slipped = FIELD(SLIP) * t + FIELD(SLIP_SWING) * (nearness * nearness * nearness - FIELD(CUBE_AT_EPOCH));
        o.anomaly += slipped;
        o.perigee -= slipped;
        o.e -= FIELD(ROUNDING_SWING) * (sine(o.anomaly) - FIELD(SIN_AT_EPOCH));
    }
    double left = 1 - t * (FIELD(SHRINK1) + t * (FIELD(SHRINK2) + t * (FIELD(SHRINK3) + t * FIELD(SHRINK4))));
    o.a *= left * left;
    o.anomaly += t * t * (FIELD(LEAD2) + t * (FIELD(LEAD3) + t * (FIELD(LEAD4) + t * FIELD(LEAD5))));
    return o;
}

// The periodic terms of the Sun and the Moon.
__device__ __forceinline__ Orbit swung(const double *own, size_t stride, Orbit o, double t)
{
    double swings[EFFECTS] = {0, 0, 0, 0, 0};
    #pragma unroll 1
    for (int body = BODIES; body < BODIES + 2 * BODY_FIELDS; body += BODY_FIELDS) {
        double anomaly = FIELD(body + BODY_ANOMALY) + FIELD(body + BODY_MOTION) * t;
        double f = anomaly + 2 * FIELD(body + BODY_ECCENTRICITY) * sine(anomaly);
        double sinF = sine(f), cos2F = 1 - 2 * sinF * sinF, sin2F = 2 * sinF * cosine(f);
        #pragma unroll
        for (int effect = 0; effect < EFFECTS; effect++) {
            int at = body + AMPLITUDES + 3 * effect;
            swings[effect] += FIELD(at) * cos2F + FIELD(at + 1) * sin2F + FIELD(at + 2) * sinF;
        }
    }
    o.e += swings[D_ECCENTRICITY];
    o.anomaly += swings[D_ANOMALY];
    o.inclination += swings[D_INCLINATION];
    o.sinI = sine(o.inclination), o.cosI = cosine(o.inclination);
    double nodeShift;
    if (o.inclination >= 0.2) {
        nodeShift = swings[SWAY] / o.sinI;
    } else { // Lyddane's form, since the node is hardly defined
        nodeShift = atan2(swings[SWAY], o.sinI + swings[D_INCLINATION] * o.cosI);
        o.perigee -= swings[D_INCLINATION] * o.sinI * (o.node - 2 * PI * trunc(o.node * (0.5 / PI)));
    }
    o.node += nodeShift;
    o.perigee += swings[TURN] - o.cosI * nodeShift;
    return o;
}

// The long-period terms and Kepler's equation. The eccentricity is a vector, and angles count from the node.
__device__ __forceinline__ Place placed(Orbit o)
{
    double shift = -0.5 * J3 / J2 * o.sinI / (o.a * (1 - o.e * o.e));
    double ex = o.e * cosine(o.perigee), ey = o.e * sine(o.perigee) + shift;
    double mean = o.anomaly + o.perigee + shift * ex * (1.5 + 2.5 * o.cosI) / fmax(1 + o.cosI, 1.5e-12);
    mean -= 2 * PI * rint(mean * (0.5 / PI));

    double angle = mean, sinE = 0, cosE = 0, eSin = 0, eCos = 0, step = 1;
    #pragma unroll 1
    for (int round = 0; round < 10 && fabs(step) >= 1e-12; round++) {
        sinE = sine(angle), cosE = cosine(angle);
        eSin = ex * sinE - ey * cosE;
        eCos = ex * cosE + ey * sinE;
        step = (mean - angle + eSin) / (1 - eCos);
        angle += fmax(-0.95, fmin(0.95, step));
    }

    Place at;
    double roundness2 = 1 - ex * ex - ey * ey;
    at.p = o.a * roundness2;
    at.roundness = sqrt(roundness2);
    at.radius = o.a * (1 - eCos);
    double nearness = 1 / (1 - eCos), speed = nearness / sqrt(o.a), bend = eSin / (1 + at.roundness);
    at.outward = speed * eSin;
    at.forward = speed * at.roundness;
    at.sinU = nearness * (sinE - ey - ex * bend);
    at.cosU = nearness * (cosE - ex + ey * bend);
    return at;
}

// Adds the short-period terms, and writes km and km/s. Returns the radius.
__device__ __forceinline__ double written(double *state, size_t stride, Orbit o, Place at)
{
    double sin2u = 2 * at.sinU * at.cosU, cos2u = 1 - 2 * at.sinU * at.sinU;
    double c2 = o.cosI * o.cosI, s2 = 1 - c2, polar = 1.5 * (3 * c2 - 1);
    double size = 0.5 * J2 / at.p, angle = size / at.p, speed = size / (o.a * sqrt(o.a));
    double radius = at.radius * (1 - angle * at.roundness * polar) + 0.5 * size * s2 * cos2u;
    double outward = RADIUS_KM * ROOT_GM / 60 * (at.outward - speed * s2 * sin2u);
    double forward = RADIUS_KM * ROOT_GM / 60 * (at.forward + speed * (s2 * cos2u + polar));
    double advance = angle * (0.25 - 1.75 * c2) * sin2u, wobble = 1.5 * angle * o.cosI;
    double node = o.node + wobble * sin2u, inclination = o.inclination + wobble * o.sinI * cos2u;

    double sinAdvance = sine(advance), cosAdvance = cosine(advance);
    double sinU = at.sinU * cosAdvance + at.cosU * sinAdvance, cosU = at.cosU * cosAdvance - at.sinU * sinAdvance;
    double km = RADIUS_KM * radius, x = km * cosU, y = km * sinU;
    double vx = outward * cosU - forward * sinU, vy = outward * sinU + forward * cosU;

    double sinI = sine(inclination), cosI = cosine(inclination), sinNode = sine(node), cosNode = cosine(node);
    double level = y * cosI, vLevel = vy * cosI;
    state[0] = x * cosNode - level * sinNode;
    state[stride] = x * sinNode + level * cosNode;
    state[2 * stride] = y * sinI;
    state[3 * stride] = vx * cosNode - vLevel * sinNode;
    state[4 * stride] = vx * sinNode + vLevel * cosNode;
    state[5 * stride] = vy * sinI;
    return radius;
}

// The table is read afresh for each time, since it would not fit in the registers.
extern "C" __global__ void __launch_bounds__(256) propagate(
    double *states, int *reached, int *faults, const double *table, const double *minutes,
    int n, int times, int tablesApart, int statesApart, int stride, int firstBlock)
{
    int i = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (i >= n) return;

    const double *own = table + (size_t) i * tablesApart;
    double *track = states + (size_t) i * statesApart;
    bool deep = FIELD(DEEP) != 0, resonant = FIELD(TERMS) != 0;
    Pendulum pendulum = {0, 0, 0, 0, 0};
    int k = 0, fault = NO_FAULT;
    for (; k < times; k++) {
        double t = minutes[k];
        Orbit o = drifted(own, stride, t);
        if (resonant) {
            pendulum = integrated(own, stride, pendulum, k == 0, t);
            o = resonated(own, stride, o, pendulum, t);
        }
        if (!(o.a > 0)) { fault = BAD_MOTION; break; }
        o = dragged(own, stride, o, t);
        if (!(o.e >= -0.001 && o.e < 1)) { fault = BAD_ECCENTRICITY; break; }
        o.e = fmax(o.e, 1e-6);
        if (deep) {
            o = swung(own, stride, o, t);
            if (!(o.e >= 0 && o.e <= 1)) { fault = BAD_PERTURBED; break; }
        }
        Place at = placed(o);
        if (!(at.p > 0)) { fault = NO_ELLIPSE; break; }
        if (!(written(track + (size_t) k * 6 * stride, stride, o, at) >= 1)) { fault = DECAYED; break; }
    }
    reached[i] = k;
    faults[i] = fault;
}
