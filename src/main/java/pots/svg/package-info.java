/** Renders the SVG diagram of a case. */
package pots.svg;
