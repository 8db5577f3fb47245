import { define } from '../../elements/define.js';
import { BenchmarkElement } from './benchmark.js';

define('semantle-benchmark', BenchmarkElement);
