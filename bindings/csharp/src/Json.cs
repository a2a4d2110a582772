using System;
using System.IO;
using System.Reflection;
using System.Runtime.Serialization;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Text.RegularExpressions;

namespace Halfcourt
{
    /// <summary>JSON through the serializer of .NET Standard itself, so that the package depends on no other.</summary>
    internal static class Json<T>
    {
        private static readonly DataContractJsonSerializer Serializer = new DataContractJsonSerializer(
            typeof(T), new DataContractJsonSerializerSettings { UseSimpleDictionaryFormat = true });

        internal static T Read(string text)
        {
            try
            {
                return (T)Serializer.ReadObject(new MemoryStream(Encoding.UTF8.GetBytes(text)));
            }
            catch (SerializationException error)
            {
                throw new HalfcourtException(Status.BadInput, error.Message);
            }
            catch (TargetInvocationException error) when (error.InnerException is HalfcourtException)
            {
                throw error.InnerException; // Mono wraps what a setter throws.
            }
        }

        internal static string Write(T value)
        {
            var bytes = new MemoryStream();
            Serializer.WriteObject(bytes, value);
            return Encoding.UTF8.GetString(bytes.ToArray());
        }
    }

    /// <summary>JSON spells DeadBall as "dead_ball".</summary>
    internal static class Spelling
    {
        internal static string Of(Enum value) => Regex.Replace(value.ToString(), @"\B[A-Z]", "_$0").ToLowerInvariant();

        internal static T Read<T>(string word) where T : struct =>
            Enum.TryParse(word?.Replace("_", ""), true, out T value)
                ? value
                : throw new HalfcourtException(Status.BadInput, $"\"{word}\" is no {typeof(T).Name}");
    }
}
