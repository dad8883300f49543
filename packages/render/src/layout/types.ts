import type { Link, Vertex } from '@edgewise/core';
import type { EdgeStyle, Phrase } from '../content.js';
import type { Mark } from '../options.js';

/** In pixels, from the top left of the layout. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** One line of text, with its font size and the room it takes. */
export interface Line extends Phrase, Size {
  size: number;
}

/** Lines one under another, centred both ways. */
export interface TextBlock extends Box {
  lines: Line[];
}

export interface PlacedStep extends Box {
  vertex: Vertex;
  text: TextBlock;
  findings: Mark[];
}

export interface Waypoint extends Point {
  /** The edge runs sideways here. Everywhere else it runs straight up or down. */
  sideways?: boolean;
}

export interface PlacedEdge {
  link: Link;
  style: EdgeStyle;
  /** From the source to the target. Where the edge runs through its label, there is a point on either side. */
  points: Waypoint[];
  label?: TextBlock;
  findings: Mark[];
}

export interface Row {
  y: number;
  height: number;
}

export interface Layout extends Size {
  /** One for each wave. A step is centred on the row of its rank. */
  rows: Row[];
  /** In spec order. */
  steps: PlacedStep[];
  /** In the order of the graph's links. */
  edges: PlacedEdge[];
}
