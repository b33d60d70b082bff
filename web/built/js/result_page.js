import"./chunk-D2BQNYHD.js";
