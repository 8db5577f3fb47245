import '../../solver-element.js';
