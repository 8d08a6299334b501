#ifndef BEEHIVES_H
#define BEEHIVES_H

void init(int n);
void weigh(int hive, int w);
long long total(int first, int last);

#endif
