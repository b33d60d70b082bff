import"./chunk-676WRLVF.js";
