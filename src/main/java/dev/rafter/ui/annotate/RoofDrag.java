package dev.rafter.ui.annotate;

import dev.rafter.model.Anchor;
import dev.rafter.model.Annotation.WhatIfRoof;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.math.MathContext;

/** Moves a what-if roof from one round value to the next. */
record RoofDrag(Sight sight, WhatIfRoof roof) implements Drag {
    /** In pixels. Where two digits would make it jump further, it gets three. */
    private static final double LONGEST_JUMP = 6;

    /** The rate of the roof that passes through a place. */
    static double through(WhatIfRoof.Kind kind, Anchor place) {
        return kind == WhatIfRoof.Kind.COMPUTE ? place.y() : place.y() / place.x();
    }

    @Override
    public Move by(double right, double down) {
        // On logarithmic axes a distance is the same factor everywhere.
        double wanted = Math.clamp(roof.perSecond() * factor(right, down), RoofValue.LEAST, RoofValue.MOST);
        double step = Math.pow(10, Math.floor(Math.log10(wanted)) - 1);
        int digits = 1 + step / wanted > factor(0, -LONGEST_JUMP) ? 3 : 2;
        double rate = BigDecimal.valueOf(wanted).round(new MathContext(digits)).doubleValue();
        var moved = new WhatIfRoof(roof.id(), roof.kind(), rate, roof.text());
        return new Move(
                "annotate.edit.move-roof",
                now -> now.with(moved),
                new Line2D.Double(
                        pixel(rate, sight.area().getMinX()),
                        pixel(rate, sight.area().getMaxX())),
                null);
    }

    private double factor(double right, double down) {
        Point2D from = sight.middle();
        return through(roof.kind(), sight.placeAt(Drags.plus(from, right, down)))
                / through(roof.kind(), sight.placeAt(from));
    }

    private Point2D pixel(double rate, double x) {
        double intensity = sight.placeAt(new Point2D.Double(x, 0)).x();
        return sight.pixelOf(Anchor.at(intensity, roof.kind() == WhatIfRoof.Kind.COMPUTE ? rate : rate * intensity));
    }
}
