package game

import "reflect"

// A Secretive value is heard by players in another shape than it is stored in.
type Secretive interface {
	Public() any
}

// publicPart returns what players may hear of a fact or a field's value.
func publicPart(v any) any {
	if secret, ok := v.(Secretive); ok {
		return secret.Public()
	}
	public := reflect.New(reflect.TypeOf(v)).Elem()
	public.Set(reflect.ValueOf(v))
	hideSecrets(public)
	return public.Interface()
}

// hideSecrets takes out the secrets of any [Fields] in v, and clears the members that are
// tagged secret, which must be omitzero. It looks into structs and lists, but not pointers or maps.
func hideSecrets(v reflect.Value) {
	switch {
	case v.Kind() == reflect.Struct:
		for member, value := range v.Fields() {
			if member.Tag.Get("secret") != "" {
				value.SetZero()
			} else {
				hideSecrets(value)
			}
		}
	case !v.CanSet():
	case v.Type() == reflect.TypeFor[Fields]():
		v.Set(reflect.ValueOf(v.Interface().(Fields).Shown()))
	case v.Kind() == reflect.Slice && v.Len() > 0 && v.Type().Elem().Kind() == reflect.Struct:
		v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v)) // a copy, since the state shares the list
		for i := range v.Len() {
			hideSecrets(v.Index(i))
		}
	}
}
