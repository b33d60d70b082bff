import"./chunk-YI74SZJR.js";
